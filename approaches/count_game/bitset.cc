// The last max_add outcomes as a shift register, one bit each: a position is lost when no bit is
// set, and stepping back from the goal shifts that verdict in. A word handles 64 moves at once,
// which pays only when turns are long.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "approaches/count_game/problem.h"
#include "ladder/trace.h"

namespace ladder::count_game {
namespace {

using Word = std::uint64_t;

Count Solve(const Game& game) {
  // Bit i is set if saying i + 1 numbers leaves the opponent a lost position.
  const std::int64_t reach = Reach(game);
  std::vector<Word> winning((reach + 63) / 64, 0);
  const std::size_t top = winning.size() - 1;
  const Word in_reach = ~Word{0} >> (64 * winning.size() - reach);  // Of the top word.

  bool lost = true;
  for (std::int64_t left = 1; left <= Left(game); ++left) {
    Word carry = lost;
    Word any = 0;
    for (std::size_t i = 0; i < top; ++i) {
      const Word word = winning[i];
      winning[i] = (word << 1) | carry;
      any |= winning[i];
      carry = word >> 63;
    }
    winning[top] = ((winning[top] << 1) | carry) & in_reach;
    LADDER_TRACE(Because("a ", int{lost}, " is shifted in"));
    LADDER_TRACE(InTable("moves"), UpdatesSlot(0, AsBits(winning, reach), left));
    lost = (any | winning[top]) == 0;
  }

  for (std::size_t i = 0; i <= top; ++i) {
    if (winning[i] != 0) return 64 * i + std::countr_zero(winning[i]) + 1;
  }
  return kLost;
}

const Approach<CountGame> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    .time = "n k",
    .heap = "k",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineLongReach,
    .counter_example = "it shifts every word at every step, to find one lost position",
    .trace_legend = "moves(left) has a bit for each count that may be said, 1 on the right: "
                    "whether it wins when so many numbers are left.",
});

}  // namespace
}  // namespace ladder::count_game
