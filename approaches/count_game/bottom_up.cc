// A position needs only those nearer the goal, so fill the table from there, with no recursion.
// The whole table is kept: it costs memory, but it holds the winning count for every later turn.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "approaches/count_game/problem.h"
#include "ladder/trace.h"

namespace ladder::count_game {
namespace {

Count Solve(const Game& game) {
  std::vector<std::int32_t> winning(Left(game) + 1, kLost);
  for (std::int64_t left = 1; left <= Left(game); ++left) {
    for (Count count = 1; count <= std::min(game.max_add, left); ++count) {
      LADDER_TRACE(Reads(left - count));
      if (winning[left - count] == kLost) {
        winning[left] = count;
        break;
      }
    }
    LADDER_TRACE(Fills(winning[left], left));
  }
  return winning[Left(game)];
}

const Approach<CountGame> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n k",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineLongGame,
});

}  // namespace
}  // namespace ladder::count_game
