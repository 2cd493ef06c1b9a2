// Fill the table upward, and let a sieve bring each position its divisors: every number waits in
// the bucket of its next multiple. Nothing is divided, and x is handled n / x times, which sums to
// n log n. The buckets cost six bytes a position, and are visited in no order that a cache likes.

#include <cstdint>
#include <utility>
#include <vector>

#include "approaches/divisor_game/problem.h"
#include "ladder/trace.h"

namespace ladder::divisor_game {
namespace {

bool Wins(Position n) {
  // Buckets are linked lists that end in 0. A number is in one at a time, so it needs one link.
  std::vector<Position> first(n + 1, 0);
  std::vector<Position> next(n / 2 + 1, 0);
  const auto wait_for = [&](Position multiple, Position take) {
    if (multiple <= n) next[take] = std::exchange(first[multiple], take);
  };

  std::vector<Outcome> outcome(n + 1, Outcome::kUnknown);
  for (Position position = 1; position <= n; ++position) {
    bool wins = false;
    while (const Position take = first[position]) {
      first[position] = next[take];
      wins |= outcome[position - take] == Outcome::kLost;
      LADDER_TRACE(Reads(position - take));
      wait_for(position + take, take);
    }
    outcome[position] = wins ? Outcome::kWon : Outcome::kLost;
    LADDER_TRACE(Fills(wins, position));
    wait_for(2 * position, position);
  }
  return outcome[n] == Outcome::kWon;
}

bool Solve(const std::int64_t& n) { return Wins(n); }

const Approach<DivisorGame> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n log n",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
    .declines = DeclinePast31Bits,
});

}  // namespace
}  // namespace ladder::divisor_game
