// A row needs only the one before it, so one row is updated in place. The way back is lost.

#include "approaches/knapsack/space_optimized.h"

#include <algorithm>
#include <vector>

#include "approaches/knapsack/problem.h"
#include "ladder/trace.h"

namespace ladder::knapsack {
namespace {

Value Solve(const Bag& bag) {
  const auto& [items, capacity] = bag;
  std::vector<Value> best(capacity + 1, 0);
  LADDER_TRACE(for (Weight room = 0; room <= capacity; ++room) FillsSlot(room, 0, 0, room));
  for (std::size_t count = 1; count <= items.size(); ++count) {
    const auto [weight, value] = items[count - 1];
    // Downwards, so that the smaller room is still one that was filled without this item.
    for (Weight room = capacity; room >= weight; --room) {
      best[room] = std::max(best[room], value + best[room - weight]);
      LADDER_TRACE(ReadsSlot(room - weight), UpdatesSlot(room, best[room], count, room));
    }
  }
  return best.back();
}

const Approach<Knapsack> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n W",
    .heap = "W",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace

Value SolveByOneRow(const Bag& bag) { return Solve(bag); }

}  // namespace ladder::knapsack
