// A move clears a bit, so it leads to a smaller index: fill the table in order, with no recursion.
// Every set is visited, whether or not good play reaches it, so this loses to the memoized search
// wherever that prunes well.

#include <cstdint>
#include <optional>
#include <vector>

#include "approaches/can_i_win/problem.h"
#include "ladder/trace.h"

namespace ladder::can_i_win {
namespace {

bool Solve(const Game& game) {
  if (const std::optional<bool> answer = Foregone(game)) return *answer;
  const Numbers all = AllUpTo(game.max);

  // A set whose game is already over stays lost: the other player has reached the total.
  std::vector<std::uint8_t> won(all + 1, false);
  std::int64_t needed = game.total - SumUpTo(game.max);
  for (Numbers unused = 1; unused <= all; ++unused) {
    // Counting up brings in the set's smallest number, and drops all those below it.
    needed += Smallest(unused) - SumUpTo(Smallest(unused) - 1);
    if (needed <= 0) continue;

    bool wins = false;
    for (Numbers untried = unused; !wins && untried != 0;) {
      const int number = Largest(untried);
      untried ^= Only(number);
      wins = !won[unused ^ Only(number)];
      LADDER_TRACE(Reads(unused ^ Only(number)));
    }
    won[unused] = wins;
    LADDER_TRACE(Fills(wins, unused));
  }
  return won[all];
}

const Approach<CanIWin> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n 2^n",
    .heap = "2^n",
    .stack = "1",
    .by_shape = {{.shape = "early", .time = "2^n"}},
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::can_i_win
