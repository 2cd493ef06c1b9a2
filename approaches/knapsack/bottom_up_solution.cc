// Fill the whole table, and walk back from its last cell. Where a cell differs from the one above
// it, its item was taken.

#include <algorithm>
#include <vector>

#include "approaches/knapsack/problem.h"
#include "ladder/trace.h"

namespace ladder::knapsack {
namespace {

Positions Recover(const Bag& bag) {
  const auto& [items, capacity] = bag;
  const Weight width = capacity + 1;
  std::vector<Value> table((items.size() + 1) * width, 0);
  for (std::size_t count = 1; count <= items.size(); ++count) {
    const auto [weight, value] = items[count - 1];
    const Value* const before = &table[(count - 1) * width];
    Value* const best = &table[count * width];
    for (Weight room = 0; room < width; ++room) {
      const Value taken = weight <= room ? value + before[room - weight] : 0;
      LADDER_TRACE(if (weight <= room) Reads(count - 1, room - weight));
      best[room] = std::max(before[room], taken);
      LADDER_TRACE(Reads(count - 1, room), Fills(best[room], count, room));
    }
  }

  Positions taken;
  Weight room = capacity;
  for (std::size_t i = items.size(); i-- > 0;) {
    LADDER_TRACE(GoesBackTo(i + 1, room));
    if (table[(i + 1) * width + room] == table[i * width + room]) continue;
    taken.push_back(i);
    room -= items[i].first;
  }
  std::ranges::reverse(taken);
  return taken;
}

const Approach<Knapsack> kApproach({
    .name = "bottom-up-solution",
    .rung = Rung::kBottomUp,
    .time = "n W",
    .heap = "n W",
    .stack = "1",
    .recover = Recover,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::knapsack
