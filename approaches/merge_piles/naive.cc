// The last merge joins a left part and a right part, and costs the whole range whichever they are.
// So try each place to split. A range is solved again within every range that holds it.

#include <algorithm>
#include <limits>
#include <numeric>

#include "approaches/merge_piles/problem.h"
#include "ladder/trace.h"

namespace ladder::merge_piles {
namespace {

Cost Cheapest(const Piles& piles, std::size_t first, std::size_t end) {
  LADDER_TRACE_CALL(Cheapest(piles, first, end), first, end);
  LADDER_TRACE(BaseIf(end - first == 1));
  if (end - first == 1) return 0;

  Cost parts = std::numeric_limits<Cost>::max();
  for (std::size_t split = first + 1; split < end; ++split) {
    const Cost left = Cheapest(piles, first, split);
    parts = std::min(parts, left + Cheapest(piles, split, end));
  }
  return std::accumulate(piles.begin() + first, piles.begin() + end, parts);
}

Cost Solve(const Piles& piles) { return Cheapest(piles, 0, piles.size()); }

const Approach<MergePiles> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "3^n",
    .heap = "1",
    .stack = "n",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::merge_piles
