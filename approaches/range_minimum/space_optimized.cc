// Keep only the minima of pairs, of pairs of pairs, and so on: a segment tree, of 2n cells.
// A query climbs from both ends of its range, and takes at most two cells on each level.

#include <algorithm>
#include <cstddef>

#include "approaches/range_minimum/problem.h"
#include "ladder/trace.h"

namespace ladder::range_minimum {
namespace {

class SegmentTree {
 public:
  explicit SegmentTree(const Values& values) : size_(values.size()), tree_(2 * size_) {
    std::ranges::copy(values, tree_.begin() + size_);
    LADDER_TRACE(for (std::size_t i = 0; i < size_; ++i) Fills(values[i], size_ + i));
    for (std::size_t node = size_ - 1; node > 0; --node) {
      tree_[node] = std::min(tree_[2 * node], tree_[2 * node + 1]);
      LADDER_TRACE(Reads(2 * node), Reads(2 * node + 1), Fills(tree_[node], node));
    }
  }

  Value Query(Range range) const {
    Value minimum = kHighest;
    // [first, end) are the nodes of one level that are still to be covered. Taking both of the
    // outer ones, even where a parent will cover them again, saves two unpredictable branches.
    for (std::size_t first = size_ + range.first, end = size_ + range.second; first < end;
         first = (first + 1) / 2, end /= 2) {
      minimum = std::min({minimum, tree_[first], tree_[end - 1]});
      LADDER_TRACE(Reads(first), Reads(end - 1));
    }
    LADDER_TRACE(Fills(minimum, kQuery, range.second - range.first, range.first));
    return minimum;
  }

 private:
  std::size_t size_;
  Values tree_;  // Node i is the parent of 2i and 2i + 1. The values are the last `size_` nodes.
};

const Structure<RangeMinimum, SegmentTree> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .build_time = "n",
    .query_time = "log n",
    .kept = "n",
    .heap = "n",
    .stack = "1",
    .by_shape = {{.shape = "narrow", .query_time = "1"}},
    .trace_legend = "#i is a node of the tree, and has the lesser of nodes 2i and 2i + 1. The "
                    "last n nodes are the values. ? marks a query of a half-open range.",
});

}  // namespace
}  // namespace ladder::range_minimum
