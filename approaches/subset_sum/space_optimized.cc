// A row needs only the one before it, so one row is updated in place.
// The subset can no longer be read back.

#include <cstdint>
#include <vector>

#include "approaches/subset_sum/problem.h"
#include "ladder/trace.h"

namespace ladder::subset_sum {
namespace {

Sum Solve(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  std::vector<std::uint8_t> reachable(capacity + 1, 0);
  reachable[0] = 1;
  LADDER_TRACE(for (Sum sum = 0; sum <= capacity; ++sum) FillsSlot(sum, sum == 0, 0, sum));
  for (std::int64_t i = 0; i < std::ssize(weights); ++i) {
    const Sum weight = weights[i];
    // Downwards, so that the smaller sum is still one that was made without this weight.
    for (Sum sum = capacity; sum >= weight; --sum) {
      reachable[sum] |= reachable[sum - weight];
      LADDER_TRACE(ReadsSlot(sum - weight), UpdatesSlot(sum, reachable[sum] != 0, i + 1, sum));
    }
  }

  Sum best = capacity;
  while (reachable[best] == 0) --best;
  return best;
}

const Approach<SubsetSum> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n W",
    .heap = "W",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::subset_sum
