// Static RMQ (Library Checker). Given a list of values that never changes, find the minimum of each
// of many ranges.

#ifndef APPROACHES_RANGE_MINIMUM_PROBLEM_H_
#define APPROACHES_RANGE_MINIMUM_PROBLEM_H_

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "ladder/structure.h"

namespace ladder::range_minimum {

using Value = std::int32_t;
using Values = std::vector<Value>;

// [first, end), counted from 0. It lies within the values, and is never empty.
using Position = std::uint32_t;
using Range = std::pair<Position, Position>;

// There is at least one of each.
inline constexpr std::int64_t kMaxValues = 50'000'000;
inline constexpr std::int64_t kMaxQueries = 50'000'000;

// Where a running minimum starts.
inline constexpr Value kHighest = std::numeric_limits<Value>::max();

// In a trace, a cell's state is its length and its first position. That of a query has this in
// front, which puts it below every cell.
inline constexpr std::int64_t kQuery = kMaxValues + 1;

struct RangeMinimum : Queries<Values, Range, Value> {};

}  // namespace ladder::range_minimum

#endif  // APPROACHES_RANGE_MINIMUM_PROBLEM_H_
