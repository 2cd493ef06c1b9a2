// The quantities that a report can show against size.

#ifndef BENCH_REPORT_CHART_METRIC_H_
#define BENCH_REPORT_CHART_METRIC_H_

#include <string>
#include <string_view>

#include "bench/analyze/spread.h"
#include "bench/report/chart/axis.h"
#include "bench/results/results.h"

namespace ladder::bench {

struct Quantity {
  std::string_view title;
  Unit unit;
  Spread (*of)(const Point&);
  std::string (*format)(double);
  // `of` takes only such measurements.
  bool (*is_known)(const Point&) = [](const Point&) { return true; };
};

extern const Quantity kTimeMetric;
extern const Quantity kTimePerItemMetric;
extern const Quantity kTimePerStepMetric;  // Only of measurements that have their work.
extern const Quantity kHeapMetric;
extern const Quantity kStackMetric;

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_METRIC_H_
