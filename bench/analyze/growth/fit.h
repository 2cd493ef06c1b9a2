// Names the growth of a trend.
//
// Each class is given its chance: how usual it is, times how likely it makes the values. The
// likeliest is named, and so are as many rivals as it takes to be all but sure.

#ifndef BENCH_ANALYZE_GROWTH_FIT_H_
#define BENCH_ANALYZE_GROWTH_FIT_H_

#include <optional>

#include "bench/analyze/growth/trend.h"

namespace ladder::bench {

// A class that was `claimed` before the values were seen counts as more usual than any other.
Fit FitGrowth(const Trend& trend, const std::optional<Growth>& claimed = std::nullopt);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_FIT_H_
