// Keep one level of the tree: the minimum of each block of sqrt n values. A query scans the blocks
// that lie inside its range, and the values that stick out at each end.

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "approaches/range_minimum/problem.h"
#include "ladder/trace.h"

namespace ladder::range_minimum {
namespace {

Value Scan(const Values& values, std::size_t first, std::size_t end) {
  Value minimum = kHighest;
  for (; first < end; ++first) minimum = std::min(minimum, values[first]);
  return minimum;
}

class Blocks {
 public:
  // A last, short block is left out: its values are scanned as an end that sticks out.
  explicit Blocks(const Values& values)
      : values_(values), width_(std::sqrt(values.size())), minima_(values.size() / width_) {
    for (std::size_t block = 0; block < minima_.size(); ++block) {
      minima_[block] = Scan(values, block * width_, (block + 1) * width_);
      LADDER_TRACE(Fills(minima_[block], width_, block * width_));
    }
  }

  Value Query(Range range) const {
    const auto [first, end] = range;
    const Position first_block = (first + width_ - 1) / width_;
    const Position end_block = end / width_;
    const Value minimum = first_block >= end_block
                              ? Scan(values_, first, end)
                              : std::min({Scan(values_, first, first_block * width_),
                                          Scan(minima_, first_block, end_block),
                                          Scan(values_, end_block * width_, end)});
    LADDER_TRACE(for (Position i = first_block; i < end_block; ++i) Reads(width_, i * width_));
    LADDER_TRACE(Fills(minimum, kQuery, end - first, first));
    return minimum;
  }

 private:
  const Values& values_;
  Position width_;
  Values minima_;
};

const Structure<RangeMinimum, Blocks> kApproach({
    .name = "space-optimized-blocks",
    .rung = Rung::kSpaceOptimized,
    .build_time = "n",
    .query_time = "sqrt n",
    .kept = "sqrt n",
    .heap = "sqrt n",
    .stack = "1",
    .by_shape = {{.shape = "narrow", .query_time = "1"}},
});

}  // namespace
}  // namespace ladder::range_minimum
