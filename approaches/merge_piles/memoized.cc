// Remember the cost of each range. There are n^2 / 2 of them, and each tries up to n splits.

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

#include "approaches/merge_piles/problem.h"
#include "ladder/trace.h"

namespace ladder::merge_piles {
namespace {

constexpr Cost kUnknown = -1;

Cost Cheapest(const Piles& piles, std::size_t first, std::size_t end, std::vector<Cost>& memo) {
  LADDER_TRACE_CALL(Cheapest(piles, first, end, memo), first, end);
  LADDER_TRACE(BaseIf(end - first == 1));
  if (end - first == 1) return 0;
  Cost& known = memo[first * (piles.size() + 1) + end];
  LADDER_TRACE(HitIf(known != kUnknown));
  if (known != kUnknown) return known;

  Cost parts = std::numeric_limits<Cost>::max();
  for (std::size_t split = first + 1; split < end; ++split) {
    const Cost left = Cheapest(piles, first, split, memo);
    parts = std::min(parts, left + Cheapest(piles, split, end, memo));
  }
  return known = std::accumulate(piles.begin() + first, piles.begin() + end, parts);
}

Cost Solve(const Piles& piles) {
  std::vector<Cost> memo(piles.size() * (piles.size() + 1), kUnknown);
  return Cheapest(piles, 0, piles.size(), memo);
}

const Approach<MergePiles> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "n^3",
    .heap = "n^2",
    .stack = "n",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::merge_piles
