// Fits, for people and as JSON.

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

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_GROWTH_TEXT_H_
