// Turn the row round: keep the least weight for each value, and not the best value for each weight.
// It costs n V, where V is the total of the values, and the size of the weights is of no account.

#include <algorithm>
#include <string>
#include <vector>

#include "approaches/knapsack/problem.h"
#include "ladder/trace.h"

namespace ladder::knapsack {
namespace {

Value TotalValue(const Items& items) {
  Value total = 0;
  for (const auto& [weight, value] : items) total += value;
  return total;
}

Value Solve(const Bag& bag) {
  const auto& [items, capacity] = bag;
  std::vector<Weight> lightest(TotalValue(items) + 1, capacity + 1);  // More is never of use.
  lightest[0] = 0;
  LADDER_TRACE(InTable("lightest"), FillsSlot(0, 0, 0, 0));
  Value so_far = 0;
  for (std::size_t count = 1; count <= items.size(); ++count) {
    const auto [weight, value] = items[count - 1];
    so_far += value;
    for (Value sum = so_far; sum >= value; --sum) {
      LADDER_TRACE(InTable("lightest"), ReadsSlot(sum), ReadsSlot(sum - value));
      lightest[sum] = std::min(lightest[sum], weight + lightest[sum - value]);
      LADDER_TRACE(InTable("lightest"), FillsSlot(sum, lightest[sum], count, sum));
    }
  }

  while (lightest[so_far] > capacity) --so_far;
  return so_far;
}

Refusal DeclineHugeValues(const Bag& bag) {
  if (TotalValue(bag.first) <= kMaxTabled) return std::nullopt;
  return "the row has a cell for each value, so their total must be at most " +
         std::to_string(kMaxTabled);
}

// V is no parameter, so only a shape can say how the cost grows.
const Approach<Knapsack> kApproach({
    .name = "by-value",
    .rung = Rung::kSpaceOptimized,
    .stack = "1",
    .by_shape = {{.shape = "uncorrelated", .time = "<= n W + n^2", .heap = "<= W + n"},
                 {.shape = "correlated", .time = "<= n W + n^2", .heap = "<= W + n"},
                 {.shape = "few-large", .time = "n^2", .heap = "n"}},
    .solve = Solve,
    .declines = DeclineHugeValues,
    .trace_legend = "lightest(i, v) is the least weight of a choice among the first i items "
                    "that has a value of v.",
});

}  // namespace
}  // namespace ladder::knapsack
