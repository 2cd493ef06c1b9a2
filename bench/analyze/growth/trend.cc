#include "bench/analyze/growth/trend.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/infer/slices.h"
#include "bench/support/quantile.h"

namespace ladder::bench {
bool CountsThings(const std::string& counter, const Trend& trend) {
  const auto is_whole = [](const Observation& each) {
    return each.value == std::floor(each.value);
  };
  return !counter.ends_with("_per_second") &&
         !absl::StrContains(absl::AsciiStrToLower(counter), "rate") &&
         (std::ranges::all_of(trend.observations, is_whole) ||
          std::ranges::is_sorted(trend.observations, {}, &Observation::value));
}

Trend TrendOf(const Series& series, Metric metric) {
  Trend trend{.name = series.id.Name(),
              .metric = metric,
              .has_unit = !series.without_unit.contains(metric),
              .has_startup = series.starts_process};
  for (const Point& point : series.points) {
    if (const auto value = point.values.Of(metric)) {
      trend.observations.push_back({series.parameters.front().ValueOf(point.size()), *value});
    } else if (metric == Metric::kStack && point.threads && point.values.Has(Metric::kHeap)) {
      trend.unknown = "the stacks of other threads are not measured";
    }
  }
  return trend;
}

Trend TrendOfCounter(const Series& series, const std::string& counter) {
  const std::string name = series.id.Name();
  Trend trend{.name = name == "values" ? counter : name, .metric = Metric::kCount};
  if (!absl::StrContains(absl::AsciiStrToLower(trend.name), absl::AsciiStrToLower(counter)))
    trend.name += "/" + counter;
  for (const Point& point : series.points) {
    const Values::Counters& counters = point.values.counters();
    if (counters.contains(counter))
      trend.observations.push_back(
          {series.parameters.front().ValueOf(point.size()), Median(counters.at(counter))});
  }
  return trend;
}

std::vector<Trend> TrendsOf(const std::vector<Series>& slices) {
  std::vector<Trend> trends;
  for (const Series& slice : slices) {
    for (const Metric metric :
         {Metric::kTime, Metric::kHeap, Metric::kStack, Metric::kResident, Metric::kWork,
          Metric::kBuildTime, Metric::kQueryTime, Metric::kKept}) {
      Trend trend = TrendOf(slice, metric);
      if (!trend.observations.empty() || !trend.unknown.empty()) trends.push_back(std::move(trend));
    }
    for (const std::string& counter : slice.CounterNames()) {
      Trend trend = TrendOfCounter(slice, counter);
      if (!slice.Has(Metric::kTime) || CountsThings(counter, trend))
        trends.push_back(std::move(trend));
    }
  }
  return trends;
}

std::vector<Trend> TrendsOf(const Results& results) { return TrendsOf(SlicesOf(results).sized); }

}  // namespace ladder::bench
