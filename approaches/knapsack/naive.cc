// Leave the last item, or take it if it fits: a call for every choice that is within the capacity.
// Each further item can double the time.

#include <algorithm>

#include "approaches/knapsack/problem.h"
#include "ladder/trace.h"

namespace ladder::knapsack {
namespace {

Value Best(const Items& items, std::size_t count, Weight room) {
  LADDER_TRACE_CALL(Best(items, count, room), count, room);
  LADDER_TRACE(BaseIf(count == 0));
  if (count == 0) return 0;

  const auto [weight, value] = items[count - 1];
  Value best = Best(items, count - 1, room);
  if (weight <= room) best = std::max(best, value + Best(items, count - 1, room - weight));
  return best;
}

Value Solve(const Bag& bag) {
  const auto& [items, capacity] = bag;
  return Best(items, items.size(), capacity);
}

const Approach<Knapsack> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "<= 2^n",
    .heap = "1",
    .stack = "n",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::knapsack
