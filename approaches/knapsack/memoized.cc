// Choices of the same weight leave the same room, so remember the best for each count and room.
// Only the states that come up are solved, but the table has a cell for all n W of them.

#include <algorithm>
#include <vector>

#include "approaches/knapsack/problem.h"
#include "ladder/trace.h"

namespace ladder::knapsack {
namespace {

using Table = std::vector<std::vector<Value>>;
constexpr Value kUnknown = -1;

Value Best(const Items& items, std::size_t count, Weight room, Table& memo) {
  LADDER_TRACE_CALL(Best(items, count, room, memo), count, room);
  LADDER_TRACE(BaseIf(count == 0));
  if (count == 0) return 0;
  Value& known = memo[count - 1][room];
  LADDER_TRACE(HitIf(known != kUnknown));
  if (known != kUnknown) return known;

  const auto [weight, value] = items[count - 1];
  Value best = Best(items, count - 1, room, memo);
  if (weight <= room) best = std::max(best, value + Best(items, count - 1, room - weight, memo));
  return known = best;
}

Value Solve(const Bag& bag) {
  const auto& [items, capacity] = bag;
  Table memo(items.size(), std::vector<Value>(capacity + 1, kUnknown));
  return Best(items, items.size(), capacity, memo);
}

const Approach<Knapsack> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "<= n W",
    .heap = "n W",
    .stack = "n",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::knapsack
