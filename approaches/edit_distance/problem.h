// Edit Distance (LeetCode 72, CSES 1639). How few insertions, deletions and replacements of one
// letter turn one string into another?

#ifndef APPROACHES_EDIT_DISTANCE_PROBLEM_H_
#define APPROACHES_EDIT_DISTANCE_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "ladder/approach.h"

namespace ladder::edit_distance {

// From the first to the second. Each has from 0 to 10^8 letters.
using Strings = std::pair<std::string, std::string>;

using Distance = std::int32_t;

// A letter a step: = keeps, X replaces, I inserts and D deletes.
using Script = std::string;

// A letter is a byte. As an index it must have this type, since a char may be negative.
using Letter = unsigned char;
inline constexpr std::size_t kLetters = 256;

struct EditDistance {
  using Input = Strings;
  using Answer = Distance;
  using Solution = Script;
};

}  // namespace ladder::edit_distance

#endif  // APPROACHES_EDIT_DISTANCE_PROBLEM_H_
