// Names the growth of a trend.
//
// Each class is given its chance: how usual it is, times how likely it makes the values. The
// likeliest is named, and so are as many rivals as it takes to be all but sure.

#ifndef BENCH_ANALYZE_GROWTH_FIT_H_
#define BENCH_ANALYZE_GROWTH_FIT_H_

#include <compare>
#include <optional>

#include "bench/analyze/growth/trend.h"

namespace ladder::bench {

// A class that was `claimed` before the values were seen counts as more usual than any other.
Fit FitGrowth(const Trend& trend, const std::optional<Growth>& claimed = std::nullopt);

// Which grows faster in the end. Bases within 3% of one another count as one, as do powers within
// 0.05.
std::weak_ordering CompareGrowth(const Growth& a, const Growth& b);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_FIT_H_
