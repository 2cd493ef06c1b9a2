// Halves of arbitrary ranges seldom recur. But two spans whose length is a power of two cover any
// range, as overlap does a minimum no harm, and there are only n log n spans: remember those.
// The first queries are as slow as before, and the whole table is cleared however few there are.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <vector>

#include "approaches/range_minimum/problem.h"
#include "ladder/trace.h"

namespace ladder::range_minimum {
namespace {

class LazyTable {
 public:
  explicit LazyTable(const Values& values)
      : values_(values), table_((std::bit_width(values.size()) - 1) * values.size()) {}

  Value Query(Range range) {
    LADDER_TRACE_CALL(Query(range), kQuery, range.second - range.first, range.first);
    const auto [first, end] = range;
    const int level = std::bit_width((end - first) / 2);
    const Value left = OfSpan(level, first);
    return std::min(left, OfSpan(level, end - (1 << level)));
  }

 private:
  // The span holds 2^level values.
  Value OfSpan(int level, std::size_t first) {
    LADDER_TRACE_CALL(OfSpan(level, first), 1 << level, first);
    LADDER_TRACE(BaseIf(level == 0));
    if (level == 0) return values_[first];

    std::optional<Value>& minimum = table_[(level - 1) * values_.size() + first];
    LADDER_TRACE(HitIf(minimum.has_value()));
    if (!minimum) {
      const Value left = OfSpan(level - 1, first);
      minimum = std::min(left, OfSpan(level - 1, first + (1 << (level - 1))));
    }
    return *minimum;
  }

  const Values& values_;
  // A row for each level from 1. Any value can be a minimum, so none is free to mean "unknown".
  std::vector<std::optional<Value>> table_;
};

const Structure<RangeMinimum, LazyTable> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .build_time = "n log n",
    .query_time = "<= 1 + n log n / q",
    .kept = "n log n",
    .heap = "n log n",
    .stack = "log n",
    .by_shape = {{.shape = "narrow", .stack = "1", .query_time = "<= 1 + n / q"}},
});

}  // namespace
}  // namespace ladder::range_minimum
