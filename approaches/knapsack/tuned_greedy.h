// Greed takes the items that are densest in value, until one does not fit: the break item. With a
// part of that one it would be exact, and so it gives an upper bound.

#ifndef APPROACHES_KNAPSACK_TUNED_GREEDY_H_
#define APPROACHES_KNAPSACK_TUNED_GREEDY_H_

#include <cstddef>
#include <span>
#include <vector>

#include "approaches/knapsack/problem.h"

namespace ladder::knapsack {

// It holds a product of a weight and a value.
using Product = __int128_t;

inline bool IsDenser(const Item& a, const Item& b) {
  return Product{a.second} * b.first > Product{b.second} * a.first;
}

struct Greed {
  std::size_t count = 0;  // The items before this are taken, and this is the break item, if any.
  Weight weight = 0;
  Value value = 0;
  // The items are in order only run by run. These are where runs end, the nearest to the break item
  // last.
  std::vector<std::size_t> cuts_before{};
  std::vector<std::size_t> cuts_after{};
};

// Those that fit, weigh something and are worth something. `free` gains the value of those that
// weigh nothing.
Items WorthChoosing(std::span<const Item> items, Weight capacity, Value& free);

// Of such items. It sorts them only as far as it must, in linear time on average.
Greed TakeDensest(std::span<Item> items, Weight capacity);

// A bound that also knows how many items can fit at most. It is exact far more often where values
// follow weights.
Value BoundByCount(std::span<const Item> items, Weight capacity);

}  // namespace ladder::knapsack

#endif  // APPROACHES_KNAPSACK_TUNED_GREEDY_H_
