// Knapsack (CSES 1158, AtCoder dp D and E). Each item has a weight and a value, and may be taken
// once. What is the greatest value that fits within a capacity?

#ifndef APPROACHES_KNAPSACK_PROBLEM_H_
#define APPROACHES_KNAPSACK_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "ladder/approach.h"

namespace ladder::knapsack {

using Weight = std::int64_t;
using Value = std::int64_t;
using Item = std::pair<Weight, Value>;  // Each from 0 to kMaxAmount.
using Items = std::vector<Item>;

// The items and the capacity.
using Bag = std::pair<Items, Weight>;

// Those that are taken, rising from 0.
using Positions = std::vector<std::size_t>;

// All of them together still fit in 64 bits.
inline constexpr std::int64_t kMaxItems = 5'000'000;
inline constexpr std::int64_t kMaxAmount = 1'000'000'000'000;
inline constexpr Weight kMaxCapacity = 1'000'000'000'000'000'000;

// For the approaches that keep a cell for every weight up to the capacity.
inline constexpr std::int64_t kMaxTabled = 200'000'000;
Refusal DeclineHugeTable(const Bag& bag);

struct Knapsack {
  using Input = Bag;
  using Answer = Value;
  using Solution = Positions;
};

}  // namespace ladder::knapsack

#endif  // APPROACHES_KNAPSACK_PROBLEM_H_
