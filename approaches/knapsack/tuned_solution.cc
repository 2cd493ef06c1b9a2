// Once the best value is known, greed's bound settles most items: to go against greed on one of
// them would lose more than can be spared. The few that are left are halved as in
// space_optimized_solution.cc, with frontiers for rows, so that no capacity is too large.

#include <algorithm>
#include <span>
#include <utility>

#include "approaches/knapsack/frontier.h"
#include "approaches/knapsack/problem.h"
#include "approaches/knapsack/tuned.h"
#include "approaches/knapsack/tuned_greedy.h"

namespace ladder::knapsack {
namespace {

// The rooms that the best choice gives to each of two lists.
std::pair<Weight, Weight> BestShares(std::span<const Item> one, std::span<const Item> other,
                                     Weight room) {
  const Items left = Frontier(one, room);
  const Items right = Frontier(other, room);
  std::pair<Weight, Weight> shares;
  Value best = -1;
  auto partner = right.rbegin();
  for (const auto& [weight, value] : left) {
    while (weight + partner->first > room) ++partner;
    if (value + partner->second <= best) continue;
    best = value + partner->second;
    shares = {weight, partner->first};
  }
  return shares;
}

void Choose(std::span<const Item> items, const std::size_t* positions, Weight room,
            Positions& taken) {
  if (items.size() <= 1) {
    if (!items.empty() && items[0].first <= room) taken.push_back(*positions);
    return;
  }
  const std::size_t half = items.size() / 2;
  const auto [left, right] = BestShares(items.first(half), items.subspan(half), room);
  Choose(items.first(half), positions, left, taken);
  Choose(items.subspan(half), positions + half, right, taken);
}

Item BreakItem(const Bag& bag) {
  Value free = 0;
  Items items = WorthChoosing(bag.first, bag.second, free);
  const std::size_t count = TakeDensest(items, bag.second).count;
  return count < items.size() ? items[count] : Item(1, 0);
}

Positions Recover(const Bag& bag) {
  const auto& [items, capacity] = bag;
  // What an item is worth beyond its weight at the break item's rate. All is times that one's
  // weight.
  const Item rate = BreakItem(bag);
  const auto gain = [&](const Item& item) {
    return Product{item.second} * rate.first - Product{item.first} * rate.second;
  };
  Product spare = -gain({capacity, BestValue(bag)});
  for (const Item& item : items)
    spare += item.first <= capacity ? std::max<Product>(0, gain(item)) : 0;

  Positions taken;
  Positions open;
  Items open_items;
  Weight room = capacity;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].first > capacity || gain(items[i]) < -spare) continue;
    if (gain(items[i]) > spare) {
      taken.push_back(i);
      room -= items[i].first;
    } else {
      open.push_back(i);
      open_items.push_back(items[i]);
    }
  }
  const std::size_t settled = taken.size();
  Choose(open_items, open.data(), room, taken);
  std::ranges::inplace_merge(taken, taken.begin() + settled);
  return taken;
}

const Approach<Knapsack> kApproach({
    .name = "tuned-solution",
    .rung = Rung::kTuned,
    .time = "<= n W",
    .heap = "<= n + W",
    .stack = "<= log n",
    .recover = Recover,
});

}  // namespace
}  // namespace ladder::knapsack
