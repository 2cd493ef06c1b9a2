// The unused numbers fix the sum, so their set is the whole state: remember each set's outcome in
// an array, indexed by its bits. No lookup is cheaper, but all 2^n cells are cleared first, even
// for a search that meets a handful. The memoized-* approaches pay only for those they meet.

#include <cstdint>
#include <optional>
#include <vector>

#include "approaches/can_i_win/problem.h"
#include "ladder/trace.h"

namespace ladder::can_i_win {
namespace {

enum class Outcome : std::uint8_t { kUnknown, kLost, kWon };

using Memo = std::vector<Outcome>;

// `needed` is what the sum still lacks of the total.
bool Wins(Numbers unused, std::int64_t needed, Memo& memo) {
  LADDER_TRACE_CALL(Wins(unused, needed, memo), unused);
  LADDER_TRACE(BaseIf(Largest(unused) >= needed));
  if (Largest(unused) >= needed) return true;
  LADDER_TRACE(HitIf(memo[unused] != Outcome::kUnknown));
  if (memo[unused] != Outcome::kUnknown) return memo[unused] == Outcome::kWon;

  bool wins = false;
  for (Numbers untried = unused; !wins && untried != 0;) {
    const int number = Largest(untried);
    untried ^= Only(number);
    wins = !Wins(unused ^ Only(number), needed - number, memo);
  }
  memo[unused] = wins ? Outcome::kWon : Outcome::kLost;
  return wins;
}

bool Solve(const Game& game) {
  if (const std::optional<bool> answer = Foregone(game)) return *answer;
  Memo memo(AllUpTo(game.max) + 1);
  return Wins(AllUpTo(game.max), game.total, memo);
}

// How much the search prunes swings from one n to the next, so only upper bounds hold on `hard`.
const Approach<CanIWin> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "<= n 2^n",
    .heap = "2^n",
    .stack = "n",
    .by_shape = {{.shape = "early", .time = "2^n", .stack = "1"}},
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::can_i_win
