// Fits and checked claims, for people and as JSON.

#ifndef BENCH_REPORT_TEXT_GROWTH_TEXT_H_
#define BENCH_REPORT_TEXT_GROWTH_TEXT_H_

#include <string>
#include <vector>

#include "bench/analyze/trend.h"

namespace ladder::bench {

// "n log n", or "?" if there is no class.
std::string ClassOf(const Fit& fit);

// `fits` has one for each of `trends`.
std::string RenderFits(const std::vector<Trend>& trends, const std::vector<Fit>& fits);
std::string RenderFitsJson(const std::vector<Trend>& trends, const std::vector<Fit>& fits);

// A row a series, then each claim that is broken or undecided.
std::string RenderClaimChecks(const std::vector<ClaimCheck>& checks);
std::string RenderClaimChecksJson(const std::vector<ClaimCheck>& checks);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_GROWTH_TEXT_H_
