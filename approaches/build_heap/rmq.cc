// Fill the table of block minima in order, a level at a time: a sparse table. Any range's minimum
// then takes two looks. It can answer every range, but only n are asked for, so it loses to the
// monotonic stack in both time and memory.

#include <bit>
#include <numeric>
#include <vector>

#include "approaches/build_heap/problem.h"
#include "ladder/trace.h"

namespace ladder::build_heap {
namespace {

// Finds the position of the leftmost minimum.
class Minima {
 public:
  explicit Minima(const Listing& in_order)
      : in_order_(in_order), table_(std::bit_width(in_order.size()) * in_order.size()) {
    const std::size_t size = in_order.size();
    std::iota(table_.begin(), table_.begin() + size, 0);
    for (std::size_t level = 1, half = 1; 2 * half <= size; ++level, half *= 2) {
      for (std::size_t first = 0; first + 2 * half <= size; ++first) {
        table_[level * size + first] =
            Lesser(OfBlock(level - 1, first), OfBlock(level - 1, first + half));
        LADDER_TRACE(InTable("block"), Reads(level - 1, first), Reads(level - 1, first + half));
        LADDER_TRACE(InTable("block"), Fills(OfBlock(level, first), level, first));
      }
    }
  }

  Position OfRange(Position first, Position end) const {
    const int level = std::bit_width(end - first) - 1;
    LADDER_TRACE(InTable("block"), Reads(level, first), Reads(level, end - (1 << level)));
    return Lesser(OfBlock(level, first), OfBlock(level, end - (1 << level)));
  }

 private:
  // The block holds 2^level values.
  Position OfBlock(std::size_t level, std::size_t first) const {
    return table_[level * in_order_.size() + first];
  }

  // A tie goes to `left`.
  Position Lesser(Position left, Position right) const {
    return in_order_[right] < in_order_[left] ? right : left;
  }

  const Listing& in_order_;
  std::vector<Position> table_;  // A row for each level, a column for each first position.
};

// Appends the pre-order listing of [first, end).
void List(const Listing& in_order, const Minima& minima, Position first, Position end,
          Listing& pre_order) {
  if (first == end) return;

  const Position root = minima.OfRange(first, end);
  LADDER_TRACE(InTable("root"), FillsSlot(0, root, first, end));
  pre_order.push_back(in_order[root]);
  List(in_order, minima, first, root, pre_order);
  List(in_order, minima, root + 1, end, pre_order);
}

Listing Solve(const Listing& in_order) {
  const Minima minima(in_order);
  Listing pre_order;
  pre_order.reserve(in_order.size());
  List(in_order, minima, 0, in_order.size(), pre_order);
  return pre_order;
}

const Approach<BuildHeap> kApproach({
    .name = "rmq",
    .rung = Rung::kRmq,
    .time = "n log n",
    .heap = "n log n",
    .stack = "n",
    .by_shape = {{.shape = "random", .stack = "log n"}},
    .solve = Solve,
    .counter_example = "it can answer every range, and only n are asked for",
    .trace_legend = "block(level, first) is where the minimum of 2^level values is, and "
                    "root(first, end) where that of a range is. Positions are from 0.",
});

}  // namespace
}  // namespace ladder::build_heap
