// Remember each position's outcome, and find divisors in pairs: each one up to the square root has
// a partner above it. Taking 1 comes first, so the recursion is n deep.

#include <cstdint>
#include <vector>

#include "approaches/divisor_game/problem.h"
#include "ladder/trace.h"

namespace ladder::divisor_game {
namespace {
bool Wins(Position position, std::vector<Outcome>& outcome) {
  LADDER_TRACE_CALL(Wins(position, outcome), position);
  LADDER_TRACE(HitIf(outcome[position] != Outcome::kUnknown));
  if (outcome[position] != Outcome::kUnknown) return outcome[position] == Outcome::kWon;

  const auto wins_by = [&](Position take) {
    return take < position && !Wins(position - take, outcome);
  };
  bool wins = false;
  for (Position divisor = 1; !wins && divisor * divisor <= position; ++divisor) {
    wins = position % divisor == 0 && (wins_by(divisor) || wins_by(position / divisor));
  }
  outcome[position] = wins ? Outcome::kWon : Outcome::kLost;
  LADDER_TRACE(Returns());
  return wins;
}

bool Solve(const std::int64_t& n) {
  std::vector<Outcome> outcome(n + 1, Outcome::kUnknown);
  return Wins(n, outcome);
}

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

}  // namespace ladder::divisor_game
