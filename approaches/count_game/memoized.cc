// Remember each position's winning count, so that it is solved once. The table lasts for one call:
// its cells hold for one max_add only. Saying one number comes first, so the recursion is n deep.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "approaches/count_game/problem.h"
#include "ladder/trace.h"

namespace ladder::count_game {
namespace {

constexpr std::int32_t kUnknown = 0;  // A turn says at least one number.

Count WinningCount(std::int64_t left, std::int64_t max_add, std::vector<std::int32_t>& winning) {
  LADDER_TRACE_CALL(WinningCount(left, max_add, winning), left);
  LADDER_TRACE(HitIf(winning[left] != kUnknown));
  if (winning[left] != kUnknown) return winning[left];

  for (Count count = 1; count <= std::min(max_add, left); ++count) {
    if (WinningCount(left - count, max_add, winning) == kLost) return winning[left] = count;
  }
  LADDER_TRACE(Returns());
  return winning[left] = kLost;
}

Count Solve(const Game& game) {
  std::vector<std::int32_t> winning(Left(game) + 1, kUnknown);
  return WinningCount(Left(game), game.max_add, winning);
}

const Approach<CountGame> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "n k",
    .heap = "n",
    .stack = "n",
    .solve = Solve,
    .declines = DeclineLongGame,
});

}  // namespace
}  // namespace ladder::count_game
