// Longest Increasing Subsequence (LeetCode 300, CSES 1145). How many of a list's values can be
// kept, in their order, so that each is greater than the one before?

#ifndef APPROACHES_INCREASING_SUBSEQUENCE_PROBLEM_H_
#define APPROACHES_INCREASING_SUBSEQUENCE_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "ladder/approach.h"

namespace ladder::increasing_subsequence {

using Value = std::int32_t;

// From 1 to kMaxValues values.
using Values = std::vector<Value>;

inline constexpr std::int64_t kMaxValues = 100'000'000;

using Length = std::int32_t;

// Those of one longest, rising from 0.
using Positions = std::vector<std::size_t>;

struct IncreasingSubsequence {
  using Input = Values;
  using Answer = Length;
  using Solution = Positions;
};

}  // namespace ladder::increasing_subsequence

#endif  // APPROACHES_INCREASING_SUBSEQUENCE_PROBLEM_H_
