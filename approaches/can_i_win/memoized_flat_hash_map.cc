// The memoized search, remembering in absl::flat_hash_map only the sets that it meets.
// Entries lie in one array, and a byte of hash for each lets a lookup test a group of them at once.
// Growing holds the old array and the new together, which sets the peak of the heap.

#include <cstdint>
#include <optional>

#include <absl/container/flat_hash_map.h>

#include "approaches/can_i_win/problem.h"
#include "ladder/trace.h"

namespace ladder::can_i_win {
namespace {

using Memo = absl::flat_hash_map<Numbers, bool>;

// `needed` is what the sum still lacks of the total.
bool Wins(Numbers unused, std::int64_t needed, Memo& memo) {
  LADDER_TRACE_CALL(Wins(unused, needed, memo), unused);
  LADDER_TRACE(BaseIf(Largest(unused) >= needed));
  if (Largest(unused) >= needed) return true;
  LADDER_TRACE(HitIf(memo.contains(unused)));
  if (const auto known = memo.find(unused); known != memo.end()) return known->second;

  bool wins = false;
  for (Numbers untried = unused; !wins && untried != 0;) {
    const int number = Largest(untried);
    untried ^= Only(number);
    wins = !Wins(unused ^ Only(number), needed - number, memo);
  }
  memo.emplace(unused, wins);
  return wins;
}

bool Solve(const Game& game) {
  if (const std::optional<bool> answer = Foregone(game)) return *answer;
  Memo memo;
  return Wins(AllUpTo(game.max), game.total, memo);
}

// How much the search prunes swings from one n to the next, so only upper bounds hold on `hard`.
const Approach<CanIWin> kApproach({
    .name = "memoized-flat-hash-map",
    .rung = Rung::kMemoized,
    .time = "<= n 2^n",
    .heap = "<= 2^n",
    .stack = "n",
    .by_shape = {{.shape = "early", .time = "n", .heap = "1", .stack = "1"}},
    .solve = Solve,
    .declines = DeclineWideMask,
});

}  // namespace
}  // namespace ladder::can_i_win
