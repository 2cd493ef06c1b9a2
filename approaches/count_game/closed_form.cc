// The lost positions are the multiples of max_add + 1. No turn leads from one multiple to another,
// and from anywhere else, saying the remainder leads to one.

#include "approaches/count_game/problem.h"

namespace ladder::count_game {
namespace {

Count Solve(const Game& game) {
  const Count count = Left(game) % (game.max_add + 1);
  return count == 0 ? kLost : count;
}

const Approach<CountGame> kApproach({
    .name = "closed-form",
    .rung = Rung::kClosedForm,
    .time = "1",
    .heap = "1",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::count_game
