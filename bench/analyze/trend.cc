#include "bench/analyze/trend.h"

#include <cstddef>
#include <map>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

namespace ladder::bench {
namespace {

std::string SliceName(const Series& series, std::size_t varied, const Arguments& at) {
  if (at.size() == 1) return series.id.Name();
  std::vector<std::string> values(at.size(), "n");
  for (std::size_t i = 0; i < at.size(); ++i) {
    if (i != varied) values[i] = absl::StrCat(at[i]);
  }
  std::vector<std::string> parts = series.name_parts;
  if (parts.empty()) return series.id.Name() + '/' + absl::StrJoin(values, "x");
  for (std::size_t i = 0; i < at.size(); ++i) parts[series.parameters[i].place] += values[i];
  return absl::StrJoin(parts, "/");
}

// The series of one parameter that are left when the others are held still.
std::vector<Series> SlicesOf(const Series& series) {
  std::vector<Series> slices;
  for (std::size_t varied = 0; varied < series.parameters.size(); ++varied) {
    std::map<Arguments, std::vector<const Point*>> by_rest;
    for (const Point& point : series.points) {
      Arguments rest = point.at;
      rest[varied] = 0;
      by_rest[rest].push_back(&point);
    }
    for (const auto& [rest, points] : by_rest) {
      // A number in a benchmark's name that never varies is a setting, and not a size.
      if (points.size() < 2 && (!series.name_parts.empty() || rest.size() > 1)) continue;
      Series slice{.id = {.approach = SliceName(series, varied, rest)},
                   .parameters = {series.parameters[varied]},
                   .without_unit = series.without_unit};
      for (const Point* point : points) slice.points.emplace_back(*point).at = {point->at[varied]};
      slices.push_back(std::move(slice));
    }
  }
  return slices;
}

}  // namespace

Trend TrendOf(const Series& series, Metric metric) {
  Trend trend{.name = series.id.Name(),
              .metric = metric,
              .has_unit = !series.without_unit.contains(metric)};
  for (const Point& point : series.points) {
    if (const auto value = point.values.Of(metric)) {
      trend.observations.push_back({series.parameters.front().ValueOf(point.size()), *value});
    } else if (metric == Metric::kStack && point.threads && point.values.Has(Metric::kHeap)) {
      trend.unknown = "the stacks of other threads are not measured";
    }
  }
  return trend;
}

std::vector<Trend> TrendsOf(const Results& results) {
  std::vector<Trend> trends;
  for (const Series& series : results.series) {
    for (const Series& slice : SlicesOf(series)) {
      for (const Metric metric : {Metric::kTime, Metric::kHeap, Metric::kStack, Metric::kWork,
                                  Metric::kBuildTime, Metric::kQueryTime, Metric::kKept}) {
        Trend trend = TrendOf(slice, metric);
        if (!trend.observations.empty() || !trend.unknown.empty())
          trends.push_back(std::move(trend));
      }
    }
  }
  return trends;
}

}  // namespace ladder::bench
