// A range needs only shorter ones within it. So take the starts from the right, and the ends from
// the left, and each is ready before it is needed.

#include <algorithm>
#include <limits>
#include <vector>

#include "approaches/merge_piles/problem.h"
#include "ladder/trace.h"

namespace ladder::merge_piles {
namespace {

Cost Solve(const Piles& piles) {
  const std::size_t width = piles.size() + 1;
  std::vector<Cost> cheapest(piles.size() * width, 0);
  for (std::size_t first = piles.size(); first-- > 0;) {
    Cost total = piles[first];
    for (std::size_t end = first + 2; end < width; ++end) {
      total += piles[end - 1];
      Cost parts = std::numeric_limits<Cost>::max();
      for (std::size_t split = first + 1; split < end; ++split) {
        parts = std::min(parts, cheapest[first * width + split] + cheapest[split * width + end]);
        LADDER_TRACE(Reads(first, split), Reads(split, end));
      }
      cheapest[first * width + end] = parts + total;
      LADDER_TRACE(Fills(parts + total, first, end));
    }
  }
  return cheapest[piles.size()];
}

const Approach<MergePiles> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n^3",
    .heap = "n^2",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::merge_piles
