// Fits, for people and as JSON.

#ifndef BENCH_REPORT_TEXT_GROWTH_TEXT_H_
#define BENCH_REPORT_TEXT_GROWTH_TEXT_H_

#include <string>
#include <vector>

#include "bench/analyze/growth/trend.h"
#include "bench/results/results.h"

namespace ladder::bench {

// "n log n", or "?" if there is no class.
std::string ClassOf(const Fit& fit);

// "2.10 ns · n log n"; or with no class, "slope 1.9, a hint".
std::string FitFormula(const Trend& trend, const Fit& fit);
std::string RivalsOf(const Fit& fit);

// `fits` has one for each of `trends`. `origin` is null for ladder's own results.
std::string RenderFits(const std::vector<Trend>& trends, const std::vector<Fit>& fits,
                       const Origin* origin = nullptr);
std::string RenderFitsJson(const std::vector<Trend>& trends, const std::vector<Fit>& fits,
                           const Origin* origin = nullptr);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_GROWTH_TEXT_H_
