// Holds claims against what was measured.

#ifndef BENCH_ANALYZE_CLAIMS_H_
#define BENCH_ANALYZE_CLAIMS_H_

#include <array>
#include <vector>

#include "bench/results/catalogue.h"
#include "bench/results/trend.h"

namespace ladder::bench {

// A tight claim holds if it is the only class that fits, and an upper bound if none that fits is
// faster. A claim is broken if no class that fits would bear it out.
ClaimCheck CheckClaim(const Trend& trend, const Claim& claim);

// Time, heap and stack, given the trends of one series. Time is judged by work, if that is there;
// but where the clock shows work that was not counted, it is undecided.
std::array<ClaimCheck, 3> CheckClaims(const std::vector<Trend>& trends, const Claims& claims);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_CLAIMS_H_
