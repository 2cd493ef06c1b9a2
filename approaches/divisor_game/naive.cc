// Try the divisors, smallest first, until one leaves the opponent a lost position.
// An even position wins at its first try, but an odd one tries them all, and nothing is remembered.

#include <cstdint>

#include "approaches/divisor_game/problem.h"
#include "approaches/divisor_game/tables.h"
#include "ladder/trace.h"

namespace ladder::divisor_game {

bool NaiveWins(Position n, Position least) {
  LADDER_TRACE_CALL(NaiveWins(n, least), n);
  for (Position take = least; take <= n / 2; ++take) {
    if (n % take == 0 && !NaiveWins(n - take, least)) return true;
  }
  return false;
}

namespace {

bool Solve(const std::int64_t& n) { return NaiveWins(n, /*least=*/1); }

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
