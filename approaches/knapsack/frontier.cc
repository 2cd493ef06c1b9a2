// A row is a staircase, so keep only its corners: the choices that no lighter one equals in value.
// They are never more than W + 1, nor V + 1, nor 2^n, and are often far fewer than all three.

#include "approaches/knapsack/frontier.h"

#include <span>

#include "approaches/knapsack/problem.h"
#include "ladder/trace.h"

namespace ladder::knapsack {
namespace {

// Merges the choices without the item and those with it, by weight.
void Extend(const Items& frontier, Item item, Weight capacity, Items& merged) {
  const auto keep = [&](Item choice) {
    if (!merged.empty() && choice.second <= merged.back().second) return;
    if (!merged.empty() && choice.first == merged.back().first) merged.pop_back();
    merged.push_back(choice);
  };
  merged.clear();
  auto without = frontier.begin();
  for (const auto& [weight, value] : frontier) {
    const Item with = {weight + item.first, value + item.second};
    if (with.first > capacity) break;
    while (without != frontier.end() && without->first <= with.first) keep(*without++);
    keep(with);
  }
  while (without != frontier.end()) keep(*without++);
}

Value Solve(const Bag& bag) { return Frontier(bag.first, bag.second).back().second; }

const Approach<Knapsack> kApproach({
    .name = "frontier",
    .rung = Rung::kSpaceOptimized,
    .time = "<= n W",
    .heap = "<= W",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "frontier(i) lists the choices among the first i items that nothing beats, "
                    "each as its weight and its value.",
});

}  // namespace

Items Frontier(std::span<const Item> items, Weight capacity) {
  Items frontier = {{0, 0}};
  Items merged;
  for (std::size_t count = 1; count <= items.size(); ++count) {
    Extend(frontier, items[count - 1], capacity, merged);
    frontier.swap(merged);
    LADDER_TRACE(InTable("frontier"), UpdatesSlot(0, frontier, count));
  }
  return frontier;
}

}  // namespace ladder::knapsack
