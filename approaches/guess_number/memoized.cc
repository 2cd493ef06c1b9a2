// Remember each interval's cost, so that it is solved once: n^2 / 2 intervals, of up to n guesses.
// Nearly every call is then a lookup, and still pays for being a call.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "approaches/guess_number/problem.h"
#include "ladder/trace.h"

namespace ladder::guess_number {
namespace {

constexpr Cell kUnknown = 0;  // Two candidates or more always cost something.

Cell CostOf(int low, int high, std::int64_t width, std::vector<Cell>& cells) {
  LADDER_TRACE_CALL(CostOf(low, high, width, cells), low, high);
  LADDER_TRACE(BaseIf(low >= high));
  if (low >= high) return 0;
  Cell& cost = cells[low * width + high];
  LADDER_TRACE(HitIf(cost != kUnknown));
  if (cost != kUnknown) return cost;

  Cell best = std::numeric_limits<Cell>::max();
  for (int guess = low; guess <= high; ++guess) {
    const Cell lower = CostOf(low, guess - 1, width, cells);
    const Cell higher = CostOf(guess + 1, high, width, cells);
    best = std::min(best, guess + std::max(lower, higher));
  }
  return cost = best;
}

Cost Solve(const std::int64_t& n) {
  const std::int64_t width = n + 1;
  std::vector<Cell> cells(width * width, kUnknown);
  return CostOf(1, n, width, cells);
}

const Approach<GuessNumber> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "n^3",
    .heap = "n^2",
    .stack = "n",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::guess_number
