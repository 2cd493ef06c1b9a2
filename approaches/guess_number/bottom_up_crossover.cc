// As the guess rises, the side below it gets dearer and the side above it cheaper. Before they
// cross, only the side above counts. From there on, the guess and the side below both rise, so only
// the first such guess can be best. That saves steps, but need not save time: the plain loop has no
// exit to mispredict. It opens the way to rmq.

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
      int guess = low;
      for (; guess < high && cost(low, guess - 1) <= cost(guess + 1, high); ++guess) {
        best = std::min(best, guess + cost(guess + 1, high));
        LADDER_TRACE(Reads(low, guess - 1), Reads(guess + 1, high));
      }
      best = std::min(best, guess + cost(low, guess - 1));
      cost(low, high) = best;
      LADDER_TRACE(Reads(low, guess - 1), Reads(guess + 1, high), Fills(best, low, high));
    }
  }
  return cost(1, n);
}

const Approach<GuessNumber> kApproach({
    .name = "bottom-up-crossover",
    .rung = Rung::kBottomUp,
    .time = "n^3",
    .heap = "n^2",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::guess_number
