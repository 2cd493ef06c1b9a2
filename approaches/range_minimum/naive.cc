// The minimum of a range is the lesser of those of its halves. Nothing is built and nothing is
// kept, so every query visits every value in its range.

#include <algorithm>

#include "approaches/range_minimum/problem.h"
#include "ladder/trace.h"

namespace ladder::range_minimum {
namespace {

class Halving {
 public:
  explicit Halving(const Values& values) : values_(values) {}

  Value Query(Range range) const { return Minimum(range.first, range.second); }

 private:
  Value Minimum(Position first, Position end) const {
    LADDER_TRACE_CALL(Minimum(first, end), end - first, first);
    LADDER_TRACE(BaseIf(end - first == 1));
    if (end - first == 1) return values_[first];

    const Position middle = first + (end - first) / 2;
    const Value left = Minimum(first, middle);
    return std::min(left, Minimum(middle, end));
  }

  const Values& values_;
};

const Structure<RangeMinimum, Halving> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .build_time = "1",
    .query_time = "n",
    .kept = "1",
    .heap = "1",
    .stack = "log n",
    .by_shape = {{.shape = "narrow", .stack = "1", .query_time = "1"}},
});

}  // namespace
}  // namespace ladder::range_minimum
