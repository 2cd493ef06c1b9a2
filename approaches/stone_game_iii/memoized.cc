// Remember each position's margin, so that it is solved once.
// The recursion is still as deep as the row is long: past 10^5 stones it outgrows a usual stack.

#include <algorithm>
#include <limits>
#include <vector>

#include "approaches/stone_game_iii/problem.h"
#include "ladder/trace.h"

namespace ladder::stone_game_iii {
namespace {

// No row reaches this margin. -1 would not do: it is a margin too, and would never be remembered.
constexpr Margin kUnknown = std::numeric_limits<Margin>::min();

Margin MarginFrom(const Row& stones, std::size_t first, std::vector<Margin>& margin) {
  LADDER_TRACE_CALL(MarginFrom(stones, first, margin), first);
  LADDER_TRACE(BaseIf(first == stones.size()));
  if (first == stones.size()) return 0;
  LADDER_TRACE(HitIf(margin[first] != kUnknown));
  if (margin[first] != kUnknown) return margin[first];

  Margin best = std::numeric_limits<Margin>::min();
  Margin taken = 0;
  for (std::size_t last = first; last < std::min(first + kMaxTake, stones.size()); ++last) {
    taken += stones[last];
    best = std::max(best, taken - MarginFrom(stones, last + 1, margin));
  }
  return margin[first] = best;
}

Margin Solve(const Row& stones) {
  std::vector<Margin> margin(stones.size(), kUnknown);
  return MarginFrom(stones, 0, margin);
}

const Approach<StoneGame> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "n",
    .heap = "n",
    .stack = "n",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::stone_game_iii
