// Grow the tree from right to left instead, and values leave the spine in reverse pre-order, so no
// links are needed. A value is on the spine or listed, never both: the two share the answer's
// array. The tree itself can no longer be read back.

#include <cstddef>

#include "approaches/build_heap/problem.h"
#include "ladder/trace.h"

namespace ladder::build_heap {
namespace {

Listing Solve(const Listing& in_order) {
  // [0, height) is the spine, root first, and [listed, size) is the end of the answer.
  Listing pre_order(in_order.size());
  std::size_t height = 0;
  std::size_t listed = in_order.size();
  for (std::size_t node = in_order.size(); node-- > 0;) {
    const std::int32_t value = in_order[node];
    // An equal value leaves, since the leftmost is the ancestor.
    while (height > 0 && pre_order[height - 1] >= value) {
      pre_order[--listed] = pre_order[--height];
      LADDER_TRACE(ReadsSlot(height), FreesSlot(height));
    }
    LADDER_TRACE(ReadsSlot(height - 1), FillsSlot(height, value, node));
    pre_order[height++] = value;
  }
  // What remains is the left spine, which is how a pre-order listing starts.
  return pre_order;
}

const Approach<BuildHeap> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n",
    .heap = "1",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "A node is a position, from 0, with its value, as it joins the spine. It "
                    "reads the nodes that it pops, and the one that it hangs under.",
});

}  // namespace
}  // namespace ladder::build_heap
