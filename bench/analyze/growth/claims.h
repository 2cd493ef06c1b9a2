// Holds claims against what was measured.

#ifndef BENCH_ANALYZE_GROWTH_CLAIMS_H_
#define BENCH_ANALYZE_GROWTH_CLAIMS_H_

#include "bench/analyze/growth/trend.h"

namespace ladder::bench {

bool BearsOut(const Growth& growth, const Claim& claim);

// Sums the chances of the classes that would bear it out: itself, and for a bound all below it. It
// holds if that is most of the chance, and is broken if it is next to none.
ClaimCheck CheckClaim(const Trend& trend, const Claim& claim);

// Time is judged by work, if that was counted.
Metric JudgedBy(const Series& series, Metric claimed);

// Where the clock shows work that was not counted, a claim of time is undecided.
ClaimCheck CheckClaim(const Series& series, Metric metric, const Claim& claim);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_CLAIMS_H_
