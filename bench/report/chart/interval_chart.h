// A comparison as a picture: each case's ratio, and its interval.

#ifndef BENCH_REPORT_CHART_INTERVAL_CHART_H_
#define BENCH_REPORT_CHART_INTERVAL_CHART_H_

#include <string>

#include "bench/results/comparison.h"

namespace ladder::bench {

// As SVG.
std::string DrawIntervalChart(const Comparison& comparison);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_INTERVAL_CHART_H_
