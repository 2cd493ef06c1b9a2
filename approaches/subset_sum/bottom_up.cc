// Fill a table in order, with no recursion: row i says which sums the first i weights can make.
// The whole table is kept: it costs memory, but bottom_up_solution.cc reads the subset from it.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "approaches/subset_sum/problem.h"
#include "ladder/trace.h"

namespace ladder::subset_sum {
namespace {

Sum Solve(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  const Sum width = capacity + 1;
  std::vector<std::uint8_t> table((weights.size() + 1) * width, 0);
  std::uint8_t* reachable = table.data();
  reachable[0] = 1;
  LADDER_TRACE(for (Sum sum = 0; sum < width; ++sum) Fills(sum == 0, 0, sum));
  for (std::int64_t i = 0; i < std::ssize(weights); ++i) {
    const Sum weight = weights[i];
    const std::uint8_t* const before = reachable;
    reachable += width;
    for (Sum sum = 0; sum < std::min(weight, width); ++sum) {
      reachable[sum] = before[sum];
      LADDER_TRACE(Reads(i, sum), Fills(reachable[sum] != 0, i + 1, sum));
    }
    for (Sum sum = weight; sum < width; ++sum) {
      reachable[sum] = before[sum] | before[sum - weight];
      LADDER_TRACE(Reads(i, sum), Reads(i, sum - weight), Fills(reachable[sum] != 0, i + 1, sum));
    }
  }

  Sum best = capacity;
  while (reachable[best] == 0) --best;
  return best;
}

const Approach<SubsetSum> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n W",
    .heap = "n W",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::subset_sum
