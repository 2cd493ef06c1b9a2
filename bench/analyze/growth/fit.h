// Names the growth of a trend. docs/method.md has the reasoning.

#ifndef BENCH_ANALYZE_GROWTH_FIT_H_
#define BENCH_ANALYZE_GROWTH_FIT_H_

#include <compare>
#include <optional>

#include "bench/analyze/growth/trend.h"

namespace ladder::bench {

// `expected` is tried along with the usual classes, as one of them: it was named before the data
// were seen. That suits the test of a claim. To say what the data show by themselves, give none.
Fit FitGrowth(const Trend& trend, const std::optional<Growth>& expected = std::nullopt);

// Which grows faster in the end. Bases within 3% of one another count as one, as do powers within
// 0.05.
std::weak_ordering CompareGrowth(const Growth& a, const Growth& b);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_FIT_H_
