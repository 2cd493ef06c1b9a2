// One bit a position, and outcomes are pushed forward: a lost position marks as won each one that
// can move to it. x divides p + x exactly when it divides p, so those are p + x for each divisor x
// of p, p included. The bits save memory, not time: the divisions are the same.

#include <cstdint>
#include <vector>

#include "approaches/divisor_game/problem.h"
#include "ladder/trace.h"

namespace ladder::divisor_game {
namespace {

bool Wins(Position n) {
  std::vector<std::uint64_t> won(n / 64 + 1, 0);
  const auto is_won = [&](Position position) {
    return (won[position / 64] >> (position % 64)) & 1;
  };
  for (Position position = 1; position < n; ++position) {
    if (is_won(position)) continue;
    LADDER_TRACE(Fills(false, position));

    const auto mark = [&](Position take) {
      const Position from = position + take;
      if (from > n) return;
      won[from / 64] |= std::uint64_t{1} << (from % 64);
      LADDER_TRACE(Reads(position), Fills(true, from));
    };
    for (Position divisor = 1; divisor * divisor <= position; ++divisor) {
      if (position % divisor != 0) continue;
      mark(divisor);
      mark(position / divisor);
    }
  }
  return is_won(n);
}

bool Solve(const std::int64_t& n) { return Wins(n); }

const Approach<DivisorGame> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    .time = "n^1.5",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
    .declines = DeclinePast31Bits,
    .counter_example = "its bits are set one at a time, so they save memory and no time",
});

}  // namespace
}  // namespace ladder::divisor_game
