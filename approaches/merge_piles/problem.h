// Merge Piles (CSES 2088, AtCoder dp N). Piles stand in a row, and merging two neighbours costs the
// size of the pile that they make. What is the least cost of making them one?

#ifndef APPROACHES_MERGE_PILES_PROBLEM_H_
#define APPROACHES_MERGE_PILES_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "ladder/approach.h"

namespace ladder::merge_piles {

// From 1 to kMaxPiles of them, each from 1 to kMaxSize.
using Piles = std::vector<std::int32_t>;

// A cost, or the size of a merged pile. The least cost of any row fits.
using Cost = std::int64_t;

inline constexpr std::int64_t kMaxPiles = 100'000'000;
inline constexpr std::int32_t kMaxSize = 1'000'000'000;

// For the approaches that keep a cell for every stretch of the row.
Refusal DeclineHugeTable(const Piles& piles);

struct MergePiles {
  using Input = Piles;
  using Answer = Cost;
};

}  // namespace ladder::merge_piles

#endif  // APPROACHES_MERGE_PILES_PROBLEM_H_
