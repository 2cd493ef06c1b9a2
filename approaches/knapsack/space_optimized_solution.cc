// Hirschberg's halving. One row for each half of the items tells how the best choice shares the
// room between them. Each half is then a smaller knapsack. The cells halve at each level, so all
// levels together take twice the time of one row, and no table is kept.

#include <algorithm>
#include <vector>

#include "approaches/knapsack/problem.h"
#include "ladder/trace.h"

namespace ladder::knapsack {
namespace {

std::vector<Value> LastRow(const Items& items, std::size_t first, std::size_t end,
                           Weight capacity) {
  std::vector<Value> best(capacity + 1, 0);
  for (std::size_t i = first; i < end; ++i) {
    const auto [weight, value] = items[i];
    for (Weight room = capacity; room >= weight; --room)
      best[room] = std::max(best[room], value + best[room - weight]);
  }
  return best;
}

// How much of the room goes to the items before `middle`.
Weight BestShare(const Items& items, std::size_t first, std::size_t middle, std::size_t end,
                 Weight room) {
  const std::vector<Value> left = LastRow(items, first, middle, room);
  const std::vector<Value> right = LastRow(items, middle, end, room);
  Weight best = 0;
  for (Weight share = 1; share <= room; ++share) {
    if (left[share] + right[room - share] > left[best] + right[room - best]) best = share;
  }
  return best;
}

void Choose(const Items& items, std::size_t first, std::size_t end, Weight room, Positions& taken) {
  LADDER_TRACE_CALL(Choose(items, first, end, room, taken), first, end, room);
  if (end - first == 1) {
    if (items[first].first <= room) taken.push_back(first);
    LADDER_TRACE(BaseIf(true), Shows(items[first].first <= room ? "taken" : "left"));
    return;
  }
  const std::size_t middle = (first + end) / 2;
  const Weight share = BestShare(items, first, middle, end, room);
  Choose(items, first, middle, share, taken);
  Choose(items, middle, end, room - share, taken);
}

Positions Recover(const Bag& bag) {
  const auto& [items, capacity] = bag;
  Positions taken;
  if (!items.empty()) Choose(items, 0, items.size(), capacity, taken);
  return taken;
}

const Approach<Knapsack> kApproach({
    .name = "space-optimized-solution",
    .rung = Rung::kSpaceOptimized,
    .time = "n W",
    .heap = "W",
    .stack = "log n",
    .recover = Recover,
    .declines = DeclineHugeTable,
    .trace_legend = "A state is a half-open range of items, from 0, and the room that it "
                    "gets.",
});

}  // namespace
}  // namespace ladder::knapsack
