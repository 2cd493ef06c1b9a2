// Divisor Game (LeetCode 1025). A move replaces n by n - x, where x divides n and 0 < x < n.
// Whoever cannot move loses.

#ifndef APPROACHES_DIVISOR_GAME_PROBLEM_H_
#define APPROACHES_DIVISOR_GAME_PROBLEM_H_

#include <cstdint>

#include "ladder/approach.h"

namespace ladder::divisor_game {

// The rungs that search spend their time dividing, which is quicker in 32 bits than in 64.
using Position = std::uint32_t;

// For the player to move.
enum class Outcome : std::uint8_t { kUnknown, kLost, kWon };

// Declines an n so large that a Position could not hold n plus a divisor of it.
Refusal DeclinePast31Bits(const std::int64_t& n);

struct DivisorGame {
  using Input = std::int64_t;
  using Answer = bool;  // The first player wins.
};

}  // namespace ladder::divisor_game

#endif  // APPROACHES_DIVISOR_GAME_PROBLEM_H_
