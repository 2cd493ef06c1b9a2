// Try the divisors, smallest first, until one leaves the opponent a lost position.
// An even position wins at its first try, but an odd one tries them all, and nothing is remembered.

#include <cstdint>

#include "approaches/divisor_game/problem.h"
#include "ladder/trace.h"

namespace ladder::divisor_game {
namespace {

bool Wins(Position position) {
  LADDER_TRACE_CALL(Wins(position), position);
  for (Position take = 1; take <= position / 2; ++take) {
    if (position % take == 0 && !Wins(position - take)) return true;
  }
  LADDER_TRACE(Returns());
  return false;
}

bool Solve(const std::int64_t& n) { return Wins(n); }

const Approach<DivisorGame> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "1.2^n",
    .heap = "1",
    .stack = "n",
    .solve = Solve,
    .declines = DeclinePast31Bits,
});

}  // namespace
}  // namespace ladder::divisor_game
