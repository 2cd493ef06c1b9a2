// The scans find the roots in pre-order already, so list each one as it is found and build no tree.
// The heap memory goes; the repeated scans and the deep recursion stay.

#include <algorithm>

#include "approaches/build_heap/problem.h"
#include "ladder/trace.h"

namespace ladder::build_heap {
namespace {

// Appends the pre-order listing of [first, end).
void List(const Listing& in_order, Position first, Position end, Listing& pre_order) {
  LADDER_TRACE_CALL(List(in_order, first, end, pre_order), first, end);
  LADDER_TRACE(BaseIf(first == end));
  if (first == end) return;

  const auto values = in_order.begin();
  const Position root = std::min_element(values + first, values + end) - values;
  LADDER_TRACE(Shows(root));
  pre_order.push_back(in_order[root]);
  List(in_order, first, root, pre_order);
  List(in_order, root + 1, end, pre_order);
}

Listing Solve(const Listing& in_order) {
  Listing pre_order;
  pre_order.reserve(in_order.size());
  List(in_order, 0, in_order.size(), pre_order);
  return pre_order;
}

const Approach<BuildHeap> kApproach({
    .name = "naive-no-tree",
    .rung = Rung::kNaive,
    .time = "n^2",
    .heap = "1",
    .stack = "n",
    .by_shape = {{.shape = "random", .time = "n log n", .stack = "log n"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::build_heap
