// A state needs only those with one item fewer, so fill the table a row at a time, with no calls.

#include <algorithm>
#include <vector>

#include "approaches/knapsack/problem.h"
#include "ladder/trace.h"

namespace ladder::knapsack {
namespace {

Value Solve(const Bag& bag) {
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
  return table.back();
}

const Approach<Knapsack> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n W",
    .heap = "n W",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::knapsack
