// The way back needs only whether each cell took its item. So keep one row of values, and a bit a
// cell: a 64th of the table's memory.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "approaches/knapsack/problem.h"
#include "ladder/trace.h"

namespace ladder::knapsack {
namespace {

using Word = std::uint64_t;

Positions Recover(const Bag& bag) {
  const auto& [items, capacity] = bag;
  const std::size_t words = capacity / 64 + 1;
  std::vector<Value> best(capacity + 1, 0);
  std::vector<Word> takes(items.size() * words, 0);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const auto [weight, value] = items[i];
    Word bits = 0;
    for (Weight room = capacity; room >= weight; --room) {
      const Value taken = value + best[room - weight];
      bits = 2 * bits + (taken > best[room] ? 1 : 0);
      best[room] = std::max(best[room], taken);
      if (room % 64 == 0) takes[i * words + room / 64] = bits;
    }
    if (weight <= capacity) takes[i * words + weight / 64] = bits << weight % 64;
    LADDER_TRACE(InTable("takes"), Reads(i), Fills(AsBits(takes[i * words], capacity + 1), i + 1));
  }

  Positions taken;
  Weight room = capacity;
  for (std::size_t i = items.size(); i-- > 0;) {
    if ((takes[i * words + room / 64] >> room % 64 & 1) == 0) continue;
    taken.push_back(i);
    room -= items[i].first;
  }
  std::ranges::reverse(taken);
  return taken;
}

const Approach<Knapsack> kApproach({
    .name = "bitset-solution",
    .rung = Rung::kBitset,
    .time = "n W",
    .heap = "<= n W",
    .stack = "1",
    .recover = Recover,
    .declines = DeclineHugeTable,
    .trace_legend = "takes(i) has a bit for each room below 64, 0 on the right: whether item i is "
                    "taken there.",
});

}  // namespace
}  // namespace ladder::knapsack
