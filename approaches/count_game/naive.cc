// Try each count from 1 up, until one leaves the opponent a lost position. Nothing is remembered,
// so with turns of up to k, every k + 1 more numbers multiply the calls by 2^k - 1.

#include <algorithm>
#include <cstdint>

#include "approaches/count_game/problem.h"
#include "ladder/trace.h"

namespace ladder::count_game {
namespace {

Count WinningCount(std::int64_t left, std::int64_t max_add) {
  LADDER_TRACE_CALL(WinningCount(left, max_add), left);
  for (Count count = 1; count <= std::min(max_add, left); ++count) {
    if (WinningCount(left - count, max_add) == kLost) return count;
  }
  LADDER_TRACE(Returns());
  return kLost;
}

Count Solve(const Game& game) { return WinningCount(Left(game), game.max_add); }

// With k = 8 the base is the ninth root of 255. It tends to 2 as k grows.
const Approach<CountGame> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "<= 2^n",
    .heap = "1",
    .stack = "<= n",
    .by_shape = {{.shape = "narrow", .time = "1.85^n", .stack = "n"},
                 {.shape = "wide", .time = "2^n", .stack = "n"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::count_game
