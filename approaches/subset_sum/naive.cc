// Leave each weight, or take it if it fits: a call for every subset that is within the capacity.
// The size of the numbers costs nothing, but each further weight can double the time.

#include <algorithm>

#include "approaches/subset_sum/problem.h"
#include "ladder/trace.h"

namespace ladder::subset_sum {
namespace {

Sum Best(const Weights& weights, std::size_t first, Sum room) {
  LADDER_TRACE_CALL(Best(weights, first, room), first, room);
  LADDER_TRACE(BaseIf(first == weights.size()));
  if (first == weights.size()) return 0;

  const Sum weight = weights[first];
  Sum best = Best(weights, first + 1, room);
  if (weight <= room) best = std::max(best, weight + Best(weights, first + 1, room - weight));
  return best;
}

Sum Solve(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  return Best(weights, 0, capacity);
}

const Approach<SubsetSum> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "<= 2^n",
    .heap = "1",
    .stack = "n",
    .solve = Solve,
    .trace_legend = "A state is the first weight left, from 0, and the room left. Its value "
                    "is the most that fits.",
});

}  // namespace
}  // namespace ladder::subset_sum
