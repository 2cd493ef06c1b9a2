// A range's best split is no further left than that of the range without its last pile, and no
// further right than that of the range without its first (Knuth, 1971; Yao, 1980). Over all ranges
// of one length those bounds meet end to end, so each length costs n and not n^2.
//
// The table has a row for each length. Best parts are about half as long, so only a few rows are
// read at a time.

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>
#include <vector>

#include "approaches/merge_piles/problem.h"
#include "ladder/trace.h"

namespace ladder::merge_piles {
namespace {

Cost Solve(const Piles& piles) {
  const std::size_t count = piles.size();
  std::vector<Cost> before(count + 1, 0);  // The total of the piles before each.
  std::inclusive_scan(piles.begin(), piles.end(), before.begin() + 1, std::plus(), Cost{0});
  std::vector<std::vector<Cost>> cheapest = {{}, std::vector<Cost>(count, 0)};
  // By start. Until a start is reached, it has that of the length before.
  std::vector<std::size_t> best_split(count);
  std::iota(best_split.begin(), best_split.end(), 1);
  for (std::size_t length = 2; length <= count; ++length) {
    std::vector<Cost>& row = cheapest.emplace_back(count + 1 - length);
    for (std::size_t first = 0, end = length; end <= count; ++first, ++end) {
      Cost parts = std::numeric_limits<Cost>::max();
      std::size_t best = 0;
      const std::size_t last = std::min(best_split[first + 1], end - 1);
      for (std::size_t split = best_split[first]; split <= last; ++split) {
        const Cost cost = cheapest[split - first][first] + cheapest[end - split][split];
        best = cost < parts ? split : best;
        parts = std::min(parts, cost);
        LADDER_TRACE(Reads(first, split), Reads(split, end));
      }
      best_split[first] = best;
      row[first] = parts + before[end] - before[first];
      LADDER_TRACE(Fills(row[first], first, end));
    }
  }
  return cheapest[count][0];
}

const Approach<MergePiles> kApproach({
    .name = "knuth",
    .rung = Rung::kBottomUp,
    .time = "n^2",
    .heap = "n^2",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::merge_piles
