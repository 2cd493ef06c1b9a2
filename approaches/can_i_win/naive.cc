// Search the orders of play depth first, and stop at a move that wins. The largest number goes
// first, since it ends the game soonest. The same numbers, played in another order, are searched
// all over again.

#include <cstdint>
#include <optional>

#include "approaches/can_i_win/problem.h"
#include "ladder/trace.h"

namespace ladder::can_i_win {
namespace {

// `needed` is what the sum still lacks of the total.
bool Wins(Numbers unused, std::int64_t needed) {
  LADDER_TRACE_CALL(Wins(unused, needed), unused);
  LADDER_TRACE(BaseIf(Largest(unused) >= needed));
  if (Largest(unused) >= needed) return true;

  bool wins = false;
  for (Numbers untried = unused; !wins && untried != 0;) {
    const int number = Largest(untried);
    untried ^= Only(number);
    wins = !Wins(unused ^ Only(number), needed - number);
  }
  return wins;
}

bool Solve(const Game& game) {
  if (const std::optional<bool> answer = Foregone(game)) return *answer;
  return Wins(AllUpTo(game.max), game.total);
}

// How much the search prunes swings from one n to the next, so only upper bounds hold on `hard`.
const Approach<CanIWin> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "<= n!",
    .heap = "1",
    .stack = "n",
    .by_shape = {{.shape = "early", .time = "n", .stack = "1"}},
    .solve = Solve,
    .declines = DeclineWideMask,
});

}  // namespace
}  // namespace ladder::can_i_win
