// Holds claims against what was measured.

#ifndef BENCH_ANALYZE_GROWTH_CLAIMS_H_
#define BENCH_ANALYZE_GROWTH_CLAIMS_H_

#include "bench/analyze/growth/trend.h"

namespace ladder::bench {

// A tight claim holds if it is the only class that fits, and an upper bound if none that fits is
// faster. A claim is broken if no class that fits would bear it out.
ClaimCheck CheckClaim(const Trend& trend, const Claim& claim);

// Time is judged by work, if that was counted.
Metric JudgedBy(const Series& series, Metric claimed);

// Where the clock shows work that was not counted, a claim of time is undecided.
ClaimCheck CheckClaim(const Series& series, Metric metric, const Claim& claim);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_CLAIMS_H_
