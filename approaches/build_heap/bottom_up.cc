// Grow the tree from left to right. A new value can only join the right spine, whose values rise
// from the root: it takes the larger ones as its left subtree, and hangs under what remains.
// A node leaves the spine once, so no input is slow, and nothing recurses.

#include <limits>
#include <vector>

#include "approaches/build_heap/problem.h"
#include "ladder/trace.h"

namespace ladder::build_heap {
namespace {

constexpr Position kNoChild = std::numeric_limits<Position>::max();

struct Children {
  Position left = kNoChild;
  Position right = kNoChild;
};

Listing Solve(const Listing& in_order) {
  std::vector<Children> children(in_order.size());
  std::vector<Position> spine;
  for (Position node = 0; node < in_order.size(); ++node) {
    // An equal value stays, since the leftmost is the ancestor.
    while (!spine.empty() && in_order[spine.back()] > in_order[node]) {
      children[node].left = spine.back();
      LADDER_TRACE(Reads(spine.back()));
      spine.pop_back();
    }
    if (!spine.empty()) children[spine.back()].right = node;
    LADDER_TRACE(if (!spine.empty()) Reads(spine.back()));
    LADDER_TRACE(Fills(in_order[node], node));
    spine.push_back(node);
  }

  Listing pre_order;
  pre_order.reserve(in_order.size());
  std::vector<Position> waiting = {spine.front()};  // Subtrees yet to be listed, the next one last.
  while (!waiting.empty()) {
    Position node = waiting.back();
    waiting.pop_back();
    for (; node != kNoChild; node = children[node].left) {
      pre_order.push_back(in_order[node]);
      if (children[node].right != kNoChild) waiting.push_back(children[node].right);
    }
  }
  return pre_order;
}

const Approach<BuildHeap> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "A node is a position, from 0, with its value, as it joins the spine. It "
                    "reads the nodes that it pops, and the one that it hangs under.",
});

}  // namespace
}  // namespace ladder::build_heap
