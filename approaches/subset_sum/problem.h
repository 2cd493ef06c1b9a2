// Subset Sum. Of some weights, each to be taken at most once, find the largest sum that is within a
// capacity. LeetCode 416 asks whether that reaches half of the total.

#ifndef APPROACHES_SUBSET_SUM_PROBLEM_H_
#define APPROACHES_SUBSET_SUM_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "ladder/approach.h"

namespace ladder::subset_sum {

// A weight, a capacity, or a sum of weights.
using Sum = std::int64_t;
using Weights = std::vector<Sum>;

// The weights, each from 1 to kMaxWeight, and the capacity, from 0 to kMaxWeight.
using Knapsack = std::pair<Weights, Sum>;

// Those that are taken, rising from 0.
using Positions = std::vector<std::size_t>;

// Any 92 weights have a sum that fits.
inline constexpr Sum kMaxWeight = 100'000'000'000'000'000;
inline constexpr std::int64_t kMaxWeights = 100'000'000;

// For the approaches that keep a cell for every weight and every sum.
inline constexpr Sum kMaxTabled = 2'000'000'000;
Refusal DeclineHugeTable(const Knapsack& knapsack);

struct SubsetSum {
  using Input = Knapsack;
  using Answer = Sum;
  using Solution = Positions;
};

}  // namespace ladder::subset_sum

#endif  // APPROACHES_SUBSET_SUM_PROBLEM_H_
