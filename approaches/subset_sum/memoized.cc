// Subsets with the same sum leave the same room, so remember the best for each position and room.
// Only the states that come up are solved, but the table has a cell for all n W of them.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "approaches/subset_sum/problem.h"
#include "ladder/trace.h"

namespace ladder::subset_sum {
namespace {

using Cell = std::int32_t;  // It holds any sum up to kMaxTabled.
constexpr Cell kUnknown = -1;

Sum Best(const Weights& weights, std::size_t first, Sum room, std::vector<Cell>& memo, Sum width) {
  LADDER_TRACE_CALL(Best(weights, first, room, memo, width), first, room);
  LADDER_TRACE(BaseIf(first == weights.size()));
  if (first == weights.size()) return 0;
  Cell& known = memo[first * width + room];
  LADDER_TRACE(HitIf(known != kUnknown));
  if (known != kUnknown) return known;

  const Sum weight = weights[first];
  Sum best = Best(weights, first + 1, room, memo, width);
  if (weight <= room)
    best = std::max(best, weight + Best(weights, first + 1, room - weight, memo, width));
  return known = best;
}

Sum Solve(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  const Sum width = capacity + 1;
  std::vector<Cell> memo(weights.size() * width, kUnknown);
  return Best(weights, 0, capacity, memo, width);
}

const Approach<SubsetSum> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "<= n W",
    .heap = "n W",
    .stack = "n",
    .solve = Solve,
    .declines = DeclineHugeTable,
    .trace_legend = "A state is the first weight left, from 0, and the room left. Its value "
                    "is the most that fits.",
});

}  // namespace
}  // namespace ladder::subset_sum
