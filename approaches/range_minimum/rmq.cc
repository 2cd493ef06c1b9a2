// Fill the spans of the memoized rung in order, a level at a time: a sparse table. A query is two
// looks and no branch. The table is log n times the size of the values, so looks miss the cache.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <limits>
#include <memory>

#include "approaches/range_minimum/problem.h"
#include "ladder/trace.h"

namespace ladder::range_minimum {
namespace {

class SparseTable {
 public:
  explicit SparseTable(const Values& values) {
    const std::size_t size = values.size();
    cells_ = std::make_unique_for_overwrite<Value[]>((std::bit_width(size) - 1) * size);
    rows_[0] = values.data();
    for (std::size_t level = 1, half = 1; 2 * half <= size; ++level, half *= 2) {
      const Value* const halves = rows_[level - 1];
      Value* const row = &cells_[(level - 1) * size];
      for (std::size_t first = 0; first + 2 * half <= size; ++first) {
        row[first] = std::min(halves[first], halves[first + half]);
        LADDER_TRACE(Reads(half, first), Reads(half, first + half));
        LADDER_TRACE(Fills(row[first], 2 * half, first));
      }
      rows_[level] = row;
    }
  }

  Value Query(Range range) const {
    const auto [first, end] = range;
    // The | 1 changes no level, and spares bit_width its test for zero.
    const int level = std::bit_width((end - first) | 1) - 1;
    const Position span = 1 << level;
    const Value minimum = std::min(rows_[level][first], rows_[level][end - span]);
    LADDER_TRACE(Reads(span, first), Reads(span, end - span));
    LADDER_TRACE(Fills(minimum, kQuery, end - first, first));
    return minimum;
  }

 private:
  std::unique_ptr<Value[]> cells_;  // Not a vector, which would clear them first.
  // rows_[level][first] is the minimum of the 2^level values from `first` on.
  std::array<const Value*, std::numeric_limits<Position>::digits> rows_{};
};

const Structure<RangeMinimum, SparseTable> kApproach({
    .name = "rmq",
    .rung = Rung::kRmq,
    .build_time = "n log n",
    .query_time = "1",
    .kept = "n log n",
    .heap = "n log n",
    .stack = "1",
});

}  // namespace
}  // namespace ladder::range_minimum
