// A move at most halves a position, so a ring of the last n / 2 outcomes replaces the table.
// The sieve's buckets would outweigh that saving, so divisors are found in pairs by division, and
// the time goes back up to n^1.5.

#include <cstdint>
#include <vector>

#include "approaches/divisor_game/problem.h"
#include "ladder/trace.h"

namespace ladder::divisor_game {
namespace {

bool Wins(Position n) {
  const Position ring = n / 2 + 1;
  std::vector<Outcome> outcome(ring, Outcome::kUnknown);
  for (Position position = 1; position <= n; ++position) {
    const auto wins_by = [&](Position take) {
      if (take == position) return false;
      LADDER_TRACE(ReadsSlot((position - take) % ring));
      return outcome[(position - take) % ring] == Outcome::kLost;
    };
    bool wins = false;
    for (Position divisor = 1; !wins && divisor * divisor <= position; ++divisor) {
      wins = position % divisor == 0 && (wins_by(divisor) || wins_by(position / divisor));
    }
    outcome[position % ring] = wins ? Outcome::kWon : Outcome::kLost;
    LADDER_TRACE(FillsSlot(position % ring, wins, position));
  }
  return outcome[n % ring] == Outcome::kWon;
}

bool Solve(const std::int64_t& n) { return Wins(n); }

const Approach<DivisorGame> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n^1.5",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
    .declines = DeclinePast31Bits,
    .counter_example = "half the table is saved, at the price of n^1.5 time",
});

}  // namespace
}  // namespace ladder::divisor_game
