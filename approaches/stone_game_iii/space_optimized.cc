// A position looks only three ahead, so three margins replace the table.
// The moves can no longer be read back.

#include <algorithm>
#include <array>

#include "approaches/stone_game_iii/problem.h"
#include "ladder/trace.h"

namespace ladder::stone_game_iii {
namespace {

Margin Solve(const Row& stones) {
  // The three positions solved last, nearest first. Past the end of the row all is 0, so
  // taking too many stones is worth the same as taking all that are left.
  std::array<Margin, kMaxTake> margin = {};
  std::array<Margin, kMaxTake> stone = {};
  for (std::size_t first = stones.size(); first-- > 0;) {
    stone = {stones[first], stone[0], stone[1]};
    // Taking two or three does not need the margin found last, so the CPU works it out ahead.
    const Margin more = stone[1] + std::max(-margin[1], stone[2] - margin[2]);
    margin = {std::max(stone[0] - margin[0], stone[0] + more), margin[0], margin[1]};
    LADDER_TRACE(Reads(first + 1), Reads(first + 2), Reads(first + 3));
    LADDER_TRACE(FillsSlot(first % kMaxTake, margin[0], first));
  }
  return margin[0];
}

const Approach<StoneGame> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n",
    .heap = "1",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::stone_game_iii
