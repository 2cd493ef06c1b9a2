// Work out every range in advance, each from the one that is a value shorter. A query is then one
// look, but there are n^2 / 2 ranges: the table soon outgrows the caches, and then the memory.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "approaches/range_minimum/problem.h"
#include "ladder/trace.h"

namespace ladder::range_minimum {
namespace {

constexpr std::size_t kMostValues = 20'000;  // Their table takes 800 MB.

class EveryRange {
 public:
  explicit EveryRange(const Values& values) : rows_(values.size() + 1) {
    rows_[1] = values;
    for (std::size_t length = 2; length <= values.size(); ++length) {
      Values& row = rows_[length];
      row.resize(values.size() - length + 1);
      for (std::size_t first = 0; first < row.size(); ++first) {
        row[first] = std::min(rows_[length - 1][first], values[first + length - 1]);
        LADDER_TRACE(Reads(length - 1, first), Fills(row[first], length, first));
      }
    }
  }

  Value Query(Range range) const {
    const auto [first, end] = range;
    const Value minimum = rows_[end - first][first];
    LADDER_TRACE(Reads(end - first, first), Fills(minimum, kQuery, end - first, first));
    return minimum;
  }

 private:
  std::vector<Values> rows_;  // A row for each length, a column for each first position.
};

Refusal Declines(const RangeMinimum::Input& input) {
  if (input.first.size() <= kMostValues) return std::nullopt;
  return "a table of every range is only for n up to " + std::to_string(kMostValues);
}

const Structure<RangeMinimum, EveryRange> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .build_time = "n^2",
    .query_time = "1",
    .kept = "n^2",
    .heap = "n^2",
    .stack = "1",
    .declines = Declines,
    .counter_example = "it answers n^2 / 2 ranges in advance, and few of them are ever asked for",
});

}  // namespace
}  // namespace ladder::range_minimum
