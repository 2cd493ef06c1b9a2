// Can I Win (LeetCode 464). Two players in turn add an unused number from 1 to `max` to a running
// sum. Whoever brings it to `total` or more wins.

#ifndef APPROACHES_CAN_I_WIN_PROBLEM_H_
#define APPROACHES_CAN_I_WIN_PROBLEM_H_

#include <bit>
#include <cstdint>
#include <optional>

#include "ladder/approach.h"

namespace ladder::can_i_win {

struct Game {
  std::int64_t max;
  std::int64_t total;
};

// 1 + 2 + ... + max.
constexpr std::int64_t SumUpTo(std::int64_t max) { return max * (max + 1) / 2; }

// The answer where it needs no search: one move reaches the total, or all of them fall short.
// Every other game has a winner, so a player who is to move always has a number left.
constexpr std::optional<bool> Foregone(const Game& game) {
  if (game.total <= game.max) return true;
  if (game.total > SumUpTo(game.max)) return false;
  return std::nullopt;
}

// A set of numbers from 1 to 64. Bit i stands for i + 1.
using Numbers = std::uint64_t;

constexpr Numbers Only(int number) { return Numbers{1} << (number - 1); }
constexpr Numbers AllUpTo(std::int64_t max) { return ~Numbers{0} >> (64 - max); }
constexpr int Largest(Numbers numbers) { return 64 - std::countl_zero(numbers); }
constexpr int Smallest(Numbers numbers) { return std::countr_zero(numbers) + 1; }

constexpr std::int64_t Sum(Numbers numbers) {
  std::int64_t sum = 0;
  for (; numbers != 0; numbers &= numbers - 1) sum += Smallest(numbers);
  return sum;
}

// No process can address a cell for every set of more numbers than this.
inline constexpr int kMaxTabled = 46;

// Neither declines a foregone game, however large.
Refusal DeclineWideMask(const Game& game);
Refusal DeclineHugeTable(const Game& game);

struct CanIWin {
  using Input = Game;
  using Answer = bool;  // The first player can force a win.
};

}  // namespace ladder::can_i_win

#endif  // APPROACHES_CAN_I_WIN_PROBLEM_H_
