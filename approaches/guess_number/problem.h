// Guess Number Higher or Lower II (LeetCode 375, Project Euler 328). Find a number from 1 to n.
// Each guess costs its own value, and is answered higher, lower or right. With one candidate left,
// no guess is needed. What is the least cost that always suffices?
//
//   cost(low, high) = min over guess of guess + max(cost(low, guess - 1), cost(guess + 1, high))

#ifndef APPROACHES_GUESS_NUMBER_PROBLEM_H_
#define APPROACHES_GUESS_NUMBER_PROBLEM_H_

#include <cstdint>

#include "ladder/approach.h"

namespace ladder::guess_number {

using Cost = std::int64_t;

// A cost in a table. Halving finds any number for at most n log n, which fits in 32 bits for every
// n whose table can be addressed.
using Cell = std::int32_t;

Refusal DeclineHugeTable(const std::int64_t& n);

struct GuessNumber {
  using Input = std::int64_t;
  using Answer = Cost;
};

}  // namespace ladder::guess_number

#endif  // APPROACHES_GUESS_NUMBER_PROBLEM_H_
