// Remember each position's outcome, and find divisors in pairs: each one up to the square root has
// a partner above it. Taking 1 comes first, so the recursion is n deep.

#include <cstdint>
#include <vector>

#include "approaches/divisor_game/problem.h"
#include "approaches/divisor_game/tables.h"
#include "ladder/trace.h"

namespace ladder::divisor_game {
namespace {

Outcome OutcomeOf(Position position, Position least, std::vector<Outcome>& outcome) {
  LADDER_TRACE_CALL(OutcomeOf(position, least, outcome), position);
  LADDER_TRACE(HitIf(outcome[position] != Outcome::kUnknown));
  if (outcome[position] != Outcome::kUnknown) return outcome[position];

  const auto wins_by = [&](Position take) {
    return least <= take && take < position &&
           OutcomeOf(position - take, least, outcome) == Outcome::kLost;
  };
  bool wins = false;
  for (Position divisor = 1; !wins && divisor * divisor <= position; ++divisor) {
    wins = position % divisor == 0 && (wins_by(divisor) || wins_by(position / divisor));
  }
  return outcome[position] = wins ? Outcome::kWon : Outcome::kLost;
}

bool Solve(const std::int64_t& n) { return MemoizedTable(n, /*least=*/1)[n] == Outcome::kWon; }

const Approach<DivisorGame> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "n^1.5",
    .heap = "n",
    .stack = "n",
    .solve = Solve,
    .declines = DeclinePast31Bits,
});

}  // namespace

std::vector<Outcome> MemoizedTable(Position n, Position least) {
  std::vector<Outcome> outcome(n + 1, Outcome::kUnknown);
  OutcomeOf(n, least, outcome);
  return outcome;
}

}  // namespace ladder::divisor_game
