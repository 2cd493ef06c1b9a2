// The minimum is the root, and the values on either side of it are its subtrees: scan, split, and
// build the tree, then walk it. On sorted input each scan peels off one value, so the tree is a
// path and both the time and the depth of the recursion suffer.

#include <algorithm>
#include <vector>

#include "approaches/build_heap/problem.h"
#include "ladder/trace.h"

namespace ladder::build_heap {
namespace {

struct Node {
  std::int32_t value;
  const Node* left;
  const Node* right;
};

// The tree of [first, end). All nodes live in `nodes`, so freeing even a path needs no recursion.
const Node* Build(const Listing& in_order, Position first, Position end, std::vector<Node>& nodes) {
  LADDER_TRACE_CALL(Build(in_order, first, end, nodes), first, end);
  LADDER_TRACE(BaseIf(first == end));
  if (first == end) return nullptr;

  const auto values = in_order.begin();
  const Position root = std::min_element(values + first, values + end) - values;
  LADDER_TRACE(Shows(root));
  nodes[root] = {.value = in_order[root],
                 .left = Build(in_order, first, root, nodes),
                 .right = Build(in_order, root + 1, end, nodes)};
  return &nodes[root];
}

void List(const Node* node, Listing& pre_order) {
  if (node == nullptr) return;

  pre_order.push_back(node->value);
  List(node->left, pre_order);
  List(node->right, pre_order);
}

Listing Solve(const Listing& in_order) {
  std::vector<Node> nodes(in_order.size());
  Listing pre_order;
  pre_order.reserve(in_order.size());
  List(Build(in_order, 0, in_order.size(), nodes), pre_order);
  return pre_order;
}

const Approach<BuildHeap> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "n^2",
    .heap = "n",
    .stack = "n",
    .by_shape = {{.shape = "random", .time = "n log n", .stack = "log n"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::build_heap
