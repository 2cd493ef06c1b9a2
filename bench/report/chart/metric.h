// The quantities that a report can show against size.

#ifndef BENCH_REPORT_CHART_METRIC_H_
#define BENCH_REPORT_CHART_METRIC_H_

#include <string>
#include <string_view>

#include "bench/analyze/spread.h"
#include "bench/report/chart/axis.h"
#include "bench/results/results.h"

namespace ladder::bench {

struct Metric {
  std::string_view title;
  Unit unit;
  Spread (*of)(const Measurement&);
  std::string (*format)(double);
  // `of` takes only such measurements.
  bool (*is_known)(const Measurement&) = [](const Measurement&) { return true; };
};

extern const Metric kTimeMetric;
extern const Metric kTimePerItemMetric;
extern const Metric kTimePerStepMetric;  // Only of measurements that have their work.
extern const Metric kHeapMetric;
extern const Metric kStackMetric;

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_METRIC_H_
