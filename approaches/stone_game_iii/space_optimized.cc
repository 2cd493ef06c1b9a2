// A position looks only three ahead, so three margins replace the table.
// The moves can no longer be read back.

#include <algorithm>
#include <array>

#include "approaches/stone_game_iii/problem.h"

namespace ladder::stone_game_iii {
namespace {

Margin Solve(const Row& stones) {
  // The three positions solved last, nearest first. Past the end of the row all is 0, so
  // taking too many stones is worth the same as taking all that are left.
  std::array<Margin, kMaxTake> margin = {};
  std::array<Margin, kMaxTake> stone = {};
  for (std::size_t first = stones.size(); first-- > 0;) {
    stone = {stones[first], stone[0], stone[1]};
    const Margin take_one = stone[0] - margin[0];
    const Margin take_two = stone[0] + stone[1] - margin[1];
    const Margin take_three = stone[0] + stone[1] + stone[2] - margin[2];
    margin = {std::max(take_one, std::max(take_two, take_three)), margin[0], margin[1]};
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
