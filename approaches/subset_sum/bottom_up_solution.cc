// Fill the whole table, and walk back from the best sum. A weight is needed where the row above
// cannot make the sum that is left.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "approaches/subset_sum/problem.h"
#include "ladder/trace.h"

namespace ladder::subset_sum {
namespace {

Positions Recover(const Knapsack& knapsack) {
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

  Sum left = capacity;
  while (reachable[left] == 0) --left;
  Positions taken;
  for (std::size_t i = weights.size(); i-- > 0;) {
    LADDER_TRACE(GoesBackTo(i + 1, left));
    if (table[i * width + left] != 0) continue;
    taken.push_back(i);
    left -= weights[i];
  }
  std::ranges::reverse(taken);
  return taken;
}

const Approach<SubsetSum> kApproach({
    .name = "bottom-up-solution",
    .rung = Rung::kBottomUp,
    .time = "n W",
    .heap = "n W",
    .stack = "1",
    .recover = Recover,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::subset_sum
