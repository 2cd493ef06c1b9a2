// CountGame (TopCoder SRM 183). Two players count aloud in turn, from 1 to `max_add` numbers each.
// Whoever says `goal` wins. How many should you say, if your first is `next`?

#ifndef APPROACHES_COUNT_GAME_PROBLEM_H_
#define APPROACHES_COUNT_GAME_PROBLEM_H_

#include <algorithm>
#include <cstdint>

#include "ladder/approach.h"

namespace ladder::count_game {

struct Game {
  std::int64_t max_add;
  std::int64_t goal;
  std::int64_t next;  // At most `goal`.
};

// How many numbers are still to be said. A position is no more than this, and 0 is lost.
constexpr std::int64_t Left(const Game& game) { return game.goal - game.next + 1; }

// The most numbers that a turn can say.
constexpr std::int64_t Reach(const Game& game) { return std::min(game.max_add, Left(game)); }

// How many numbers to say to force a win, or kLost. No position has two such counts.
using Count = std::int64_t;
inline constexpr Count kLost = -1;

// For the rungs that keep a count for every position, and for those that keep Reach() outcomes.
Refusal DeclineLongGame(const Game& game);
Refusal DeclineLongReach(const Game& game);

struct CountGame {
  using Input = Game;
  using Answer = Count;
};

}  // namespace ladder::count_game

#endif  // APPROACHES_COUNT_GAME_PROBLEM_H_
