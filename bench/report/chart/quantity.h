// What a panel can show of a point: a metric, perhaps as a share.

#ifndef BENCH_REPORT_CHART_QUANTITY_H_
#define BENCH_REPORT_CHART_QUANTITY_H_

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/analyze/race/spread.h"
#include "bench/results/line.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"

namespace ladder::bench {

// An element is one of what the first parameter counts.
enum class Per { kCall, kItem, kStep, kElement };

struct Quantity {
  Metric metric;
  Per per = Per::kCall;
  std::string_view counter{};  // Which, if the metric is Metric::kCount.

  // "heap-per-item", and "Peak heap per item".
  std::string Name() const;
  std::string Title() const;
  // A sentence on what it is divided by, if anything.
  std::string Note() const;

  // The point has its place on `line` for its size.
  std::optional<Spread> Of(const Point& point, const Line& line = {}) const;
};

inline constexpr auto kStructureQuantities = std::to_array<Quantity>(
    {{Metric::kBuildTime}, {Metric::kQueryTime}, {Metric::kKept, Per::kElement}});

// What a file has beside time and memory.
std::vector<Quantity> CountedQuantities(const Race& race);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_QUANTITY_H_
