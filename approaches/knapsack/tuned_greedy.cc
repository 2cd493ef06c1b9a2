#include "approaches/knapsack/tuned_greedy.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "ladder/random.h"

namespace ladder::knapsack {
namespace {

constexpr std::size_t kFewItems = 8;

// Moves those that pass to the front, with no branch. Returns their number, weight and value.
template <class Test>
Greed MoveToFront(std::span<Item> items, Test passes) {
  Greed front;
  for (Item& place : items) {
    const Item item = std::exchange(place, items[front.count]);
    items[front.count] = item;
    front.count += passes(item) ? 1 : 0;
  }
  for (const auto& [weight, value] : items.first(front.count))
    front.weight += weight, front.value += value;
  return front;
}

}  // namespace

Items WorthChoosing(std::span<const Item> items, Weight capacity, Value& free) {
  Items kept(items.begin(), items.end());
  std::erase_if(kept, [&](const Item& item) {
    if (item.first == 0) free += item.second;
    return item.first == 0 || item.first > capacity || item.second <= 0;
  });
  return kept;
}

Greed TakeDensest(std::span<Item> items, Weight capacity) {
  Greed greed = {.cuts_before = {0}, .cuts_after = {items.size()}};
  Random random(1);
  bool all_tie = false;
  while (!all_tie && greed.cuts_after.back() - greed.count > kFewItems) {
    const std::span<Item> open = items.first(greed.cuts_after.back()).subspan(greed.count);
    const Item pivot = open[random.Below(open.size())];
    Greed front = MoveToFront(open, [&](const Item& item) { return IsDenser(item, pivot); });
    const bool is_densest = front.count == 0;
    if (is_densest)
      front = MoveToFront(open, [&](const Item& item) { return !IsDenser(pivot, item); });
    if (greed.weight + front.weight > capacity) {
      greed.cuts_after.push_back(greed.count + front.count);
      all_tie = is_densest;
    } else {
      greed.cuts_before.push_back(greed.count += front.count);
      greed.weight += front.weight;
      greed.value += front.value;
    }
  }
  const std::size_t end = greed.cuts_after.back();
  if (!all_tie) std::sort(items.begin() + greed.count, items.begin() + end, IsDenser);
  for (; greed.count < end && greed.weight + items[greed.count].first <= capacity; ++greed.count) {
    greed.weight += items[greed.count].first;
    greed.value += items[greed.count].second;
  }
  return greed;
}

// Charge a fee for each item, and pay back as many fees as items can fit. No choice loses by that,
// so greed's bound holds whatever the fee is. The least is where greed takes just so many.
Value BoundByCount(std::span<const Item> items, Weight capacity) {
  Items charged(items.begin(), items.end());
  Value dearest = 0;
  for (Item& item : charged) dearest = std::max(dearest, std::exchange(item.second, 1));
  const std::size_t most = TakeDensest(charged, capacity).count;

  Value bound = std::numeric_limits<Value>::max();
  for (Value low = 0, high = dearest; low <= high;) {
    const Value fee = low == 0 ? 0 : low + (high - low) / 2;
    charged.clear();
    for (const auto& [weight, value] : items) {
      if (value > fee) charged.emplace_back(weight, value - fee);
    }
    const Greed greed = TakeDensest(charged, capacity);
    const auto [weight, value] = greed.count < charged.size() ? charged[greed.count] : Item(1, 0);
    const Product part = Product{capacity - greed.weight} * value / weight;
    bound = std::min<Product>(bound, Product{fee} * most + greed.value + part);
    if (greed.count >= most) {
      low = fee + 1;
    } else {
      high = fee - 1;
    }
  }
  return bound;
}

}  // namespace ladder::knapsack
