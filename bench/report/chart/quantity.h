// What a panel can show of a point: a metric, perhaps as a share.

#ifndef BENCH_REPORT_CHART_QUANTITY_H_
#define BENCH_REPORT_CHART_QUANTITY_H_

#include <optional>
#include <string>

#include "bench/analyze/spread.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"

namespace ladder::bench {

enum class Per { kCall, kItem, kStep };

struct Quantity {
  Metric metric;
  Per per = Per::kCall;

  // "heap-per-item", and "Peak heap per item".
  std::string Name() const;
  std::string Title() const;

  std::optional<Spread> Of(const Point& point) const;
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_QUANTITY_H_
