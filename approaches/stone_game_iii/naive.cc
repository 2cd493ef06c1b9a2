// Try the three moves: each gains the stones taken, less the margin that it leaves the opponent.
// A position is solved again for every way to reach it, so calls grow as the tribonacci numbers.

#include <algorithm>
#include <limits>

#include "approaches/stone_game_iii/problem.h"
#include "ladder/trace.h"

namespace ladder::stone_game_iii {
namespace {

Margin MarginFrom(const Row& stones, std::size_t first) {
  LADDER_TRACE_CALL(MarginFrom(stones, first), first);
  LADDER_TRACE(BaseIf(first == stones.size()));
  if (first == stones.size()) return 0;

  Margin best = std::numeric_limits<Margin>::min();
  Margin taken = 0;
  for (std::size_t last = first; last < std::min(first + kMaxTake, stones.size()); ++last) {
    taken += stones[last];
    best = std::max(best, taken - MarginFrom(stones, last + 1));
  }
  return best;
}

Margin Solve(const Row& stones) { return MarginFrom(stones, 0); }

const Approach<StoneGame> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "1.84^n",
    .heap = "1",
    .stack = "n",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::stone_game_iii
