// Longest Common Subsequence (LeetCode 1143). Strike letters out of two strings until they are
// equal. How long can what is left be?

#ifndef APPROACHES_COMMON_SUBSEQUENCE_PROBLEM_H_
#define APPROACHES_COMMON_SUBSEQUENCE_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "ladder/approach.h"

namespace ladder::common_subsequence {

// Each has from 0 to 10^8 letters.
using Strings = std::pair<std::string, std::string>;

using Length = std::int32_t;

// A letter is a byte. As an index it must have this type, since a char may be negative.
using Letter = unsigned char;
inline constexpr std::size_t kLetters = 256;

struct CommonSubsequence {
  using Input = Strings;
  using Answer = Length;
  using Solution = std::string;  // One longest.
};

}  // namespace ladder::common_subsequence

#endif  // APPROACHES_COMMON_SUBSEQUENCE_PROBLEM_H_
