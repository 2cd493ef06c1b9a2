// An interval needs only those inside it, so fill the table with `low` falling and `high` rising,
// with no recursion. Half of the square, where low is past high, is never written.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "approaches/guess_number/problem.h"
#include "ladder/trace.h"

namespace ladder::guess_number {
namespace {

Cost Solve(const std::int64_t& n) {
  // Intervals of one candidate or none keep their cost of 0.
  const std::int64_t width = n + 1;
  std::vector<Cell> cells((n + 2) * width, 0);
  LADDER_TRACE(HasRoomForBlock(0, n + 1, 0, n));
  const auto cost = [&](int low, int high) -> Cell& { return cells[low * width + high]; };

  for (int low = n - 1; low >= 1; --low) {
    for (int high = low + 1; high <= n; ++high) {
      Cell best = std::numeric_limits<Cell>::max();
      for (int guess = low; guess <= high; ++guess) {
        best = std::min(best, guess + std::max(cost(low, guess - 1), cost(guess + 1, high)));
        LADDER_TRACE(Reads(low, guess - 1), Reads(guess + 1, high));
      }
      cost(low, high) = best;
      LADDER_TRACE(Fills(best, low, high));
    }
  }
  return cost(1, n);
}

const Approach<GuessNumber> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n^3",
    .heap = "n^2",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::guess_number
