// Garsia and Wachs (1977) need no table. Find the first three piles a, b, c with a <= c. Merge a
// and b, and move the new pile left, past all that are smaller. That breaks the row's order, but
// they proved that the least cost stays the same. The moves can cost n each.

#include <limits>
#include <vector>

#include "approaches/merge_piles/problem.h"
#include "ladder/trace.h"

namespace ladder::merge_piles {
namespace {

constexpr Cost kWall = std::numeric_limits<Cost>::max();

Cost Solve(const Piles& piles) {
  std::vector<Cost> row = {kWall};  // What has been seen, with no such three in it.
  std::vector<Cost> to_come(piles.rbegin(), piles.rend());
  Cost total = 0;
  for (std::size_t merges = 1; merges < piles.size();) {
    const Cost next = to_come.empty() ? kWall : to_come.back();
    if (row.size() < 3 || row[row.size() - 2] > next) {
      row.push_back(next);
      to_come.pop_back();
      continue;
    }
    const Cost merged = row[row.size() - 2] + row.back();
    total += merged;
    LADDER_TRACE(Because(merged - row.back(), " + ", row.back(), ", so ", total, " in all"));
    LADDER_TRACE(InTable("merge"), Fills(merged, merges));
    ++merges;
    // Those that it passes must be seen again, since their neighbours have changed.
    for (row.resize(row.size() - 2); row.back() < merged; row.pop_back())
      to_come.push_back(row.back());
    to_come.push_back(merged);
  }
  return total;
}

const Approach<MergePiles> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "<= n^2",
    .heap = "n",
    .stack = "1",
    .by_shape = {{.shape = "equal", .time = "n"}},
    .solve = Solve,
    .trace_legend = "merge(i) is the pile that the i-th merge makes. The answer is their sum.",
});

}  // namespace
}  // namespace ladder::merge_piles
