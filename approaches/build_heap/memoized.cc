// No range is ever asked for twice, so remembering ranges would save nothing. But two blocks whose
// length is a power of two cover any range, and blocks do recur: remember their minima.
// Random input needs few of the blocks, and still pays for clearing the whole table.

#include <bit>
#include <limits>
#include <vector>

#include "approaches/build_heap/problem.h"
#include "ladder/trace.h"

namespace ladder::build_heap {
namespace {

constexpr Position kUnknown = std::numeric_limits<Position>::max();

// Finds the position of the leftmost minimum.
class Minima {
 public:
  explicit Minima(const Listing& in_order)
      : in_order_(in_order), table_(std::bit_width(in_order.size()) * in_order.size(), kUnknown) {}

  Position OfRange(Position first, Position end) {
    const int level = std::bit_width(end - first) - 1;
    return Lesser(OfBlock(level, first), OfBlock(level, end - (1 << level)));
  }

 private:
  // The block holds 2^level values.
  Position OfBlock(int level, Position first) {
    LADDER_TRACE_CALL(OfBlock(level, first), first, first + (1 << level));
    LADDER_TRACE(BaseIf(level == 0));
    if (level == 0) return first;

    Position& minimum = table_[level * in_order_.size() + first];
    LADDER_TRACE(HitIf(minimum != kUnknown));
    if (minimum == kUnknown) {
      const Position half = 1 << (level - 1);
      minimum = Lesser(OfBlock(level - 1, first), OfBlock(level - 1, first + half));
    }
    return minimum;
  }

  // A tie goes to `left`.
  Position Lesser(Position left, Position right) const {
    return in_order_[right] < in_order_[left] ? right : left;
  }

  const Listing& in_order_;
  std::vector<Position> table_;  // A row for each level, a column for each first position.
};

// Appends the pre-order listing of [first, end).
void List(const Listing& in_order, Minima& minima, Position first, Position end,
          Listing& pre_order) {
  if (first == end) return;

  const Position root = minima.OfRange(first, end);
  pre_order.push_back(in_order[root]);
  List(in_order, minima, first, root, pre_order);
  List(in_order, minima, root + 1, end, pre_order);
}

Listing Solve(const Listing& in_order) {
  Minima minima(in_order);
  Listing pre_order;
  pre_order.reserve(in_order.size());
  List(in_order, minima, 0, in_order.size(), pre_order);
  return pre_order;
}

const Approach<BuildHeap> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "n log n",
    .heap = "n log n",
    .stack = "n",
    .by_shape = {{.shape = "random", .stack = "log n"}},
    .solve = Solve,
    .counter_example = "no range is asked for twice, and random input needs few of its blocks",
});

}  // namespace
}  // namespace ladder::build_heap
