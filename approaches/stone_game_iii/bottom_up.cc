// A position needs only later ones, so fill the table from the end, with no recursion.
// The whole table is kept: it costs memory, but the best moves can be read back from it.

#include <algorithm>
#include <limits>
#include <vector>

#include "approaches/stone_game_iii/problem.h"
#include "ladder/trace.h"

namespace ladder::stone_game_iii {
namespace {

Margin Solve(const Row& stones) {
  std::vector<Margin> margin(stones.size() + 1, 0);
  for (std::size_t first = stones.size(); first-- > 0;) {
    Margin best = std::numeric_limits<Margin>::min();
    Margin taken = 0;
    for (std::size_t last = first; last < std::min(first + kMaxTake, stones.size()); ++last) {
      taken += stones[last];
      best = std::max(best, taken - margin[last + 1]);
      LADDER_TRACE(Reads(last + 1));
    }
    margin[first] = best;
    LADDER_TRACE(Fills(best, first));
  }
  return margin[0];
}

const Approach<StoneGame> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::stone_game_iii
