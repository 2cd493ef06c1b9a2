// Only half of the square holds intervals, so pack them into a triangle.
// No more can go: an interval reads a cell from the row of every `low` inside it.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "approaches/guess_number/problem.h"
#include "ladder/trace.h"

namespace ladder::guess_number {
namespace {

// How many cells come before those that end at `high`. Each end has high + 1, one of them empty.
std::int64_t CellsBefore(std::int64_t high) { return high * (high + 1) / 2; }

Cost Solve(const std::int64_t& n) {
  // Intervals of one candidate or none keep their cost of 0.
  std::vector<Cell> cells(CellsBefore(n + 1), 0);
  LADDER_TRACE(for (int high = 0; high <= n; ++high) HasRoomForBlock(1, high + 1, high, high));
  const auto cost = [&](int low, int high) -> Cell& { return cells[CellsBefore(high) + low - 1]; };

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
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n^3",
    .heap = "n^2",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
    .counter_example = "every row is still needed, so only the empty half of the table can go",
});

}  // namespace
}  // namespace ladder::guess_number
