// Hold `high` and let `low` fall. The side below a guess only gets dearer, so the crossing of
// bottom-up-crossover only moves down, and the guesses before it are a sliding window. Their costs
// do not depend on `low`, so a monotonic queue keeps the cheapest at its front, and an interval
// takes constant time on average.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "approaches/guess_number/problem.h"
#include "ladder/trace.h"

namespace ladder::guess_number {
namespace {

struct Option {
  int guess;
  Cell cost;  // Of the guess and the side above it.
};

Cost Solve(const std::int64_t& n) {
  // Intervals of one candidate or none keep their cost of 0.
  const std::int64_t width = n + 1;
  std::vector<Cell> cells((n + 2) * width, 0);
  const auto cost = [&](int low, int high) -> Cell& { return cells[low * width + high]; };

  // Holds [front, back): guesses falling from the front, and costs rising.
  std::vector<Option> queue(n);
  for (int high = 2; high <= n; ++high) {
    std::size_t front = 0;
    std::size_t back = 0;
    int crossing = high;  // The first guess whose lower side is the dearer, or else `high`.
    for (int low = high - 1; low >= 1; --low) {
      const Option lowest = {low, low + cost(low + 1, high)};
      while (back > front && queue[back - 1].cost >= lowest.cost) --back;
      queue[back++] = lowest;
      LADDER_TRACE(Reads(low + 1, high), InTable("queue"), KeepsSlots(front, back - 1));
      LADDER_TRACE(InTable("queue"), FillsSlot(back - 1, lowest.cost, high, low));

      // Nothing lies below the guess `low`, so the crossing stays above it, and it stays queued.
      while (cost(low, crossing - 2) > cost(crossing, high)) --crossing;
      while (queue[front].guess >= crossing) ++front;
      cost(low, high) = std::min(queue[front].cost, crossing + cost(low, crossing - 1));
      LADDER_TRACE(InTable("queue"), KeepsSlots(front, back), ReadsSlot(front));
      LADDER_TRACE(Reads(low, crossing - 1), Because("the sides cross at ", crossing));
      LADDER_TRACE(Fills(cost(low, high), low, high));
    }
  }
  return cost(1, n);
}

const Approach<GuessNumber> kApproach({
    .name = "rmq",
    .rung = Rung::kRmq,
    .time = "n^2",
    .heap = "n^2",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
    .trace_legend = "cost is the least that always suffices for an interval of candidates. "
                    "queue(high, g) is what the guess g and the side above it cost, while g is in "
                    "the queue.",
});

}  // namespace
}  // namespace ladder::guess_number
