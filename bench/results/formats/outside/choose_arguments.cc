#include "bench/results/formats/outside/choose_arguments.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/results/metric.h"
#include "bench/results/series.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

void AddOnce(std::vector<std::string>& names, const std::string& name) {
  if (std::ranges::count(names, name) == 0) names.push_back(name);
}

// A bare number in a name is known by its place.
std::string NameOfArgument(const Series& series, std::size_t i) {
  return series.name_parts[series.parameters[i].place].empty() ? absl::StrCat("argument ", i + 1)
                                                               : series.parameters[i].name;
}

bool IsArgument(const std::string& typed, const Series& series, std::size_t i) {
  return typed == absl::StrCat(i + 1) || absl::EqualsIgnoreCase(typed, NameOfArgument(series, i)) ||
         (series.parameters.size() == 1 && typed == series.parameters[i].name);
}

bool Varies(const Series& series, std::size_t i) {
  return std::ranges::any_of(
      series.points, [&](const Point& point) { return point.at[i] != series.points[0].at[i]; });
}

void MarkSettings(const ColumnChoice& choice, Results& results) {
  Origin& origin = results.origins[0];
  std::vector<std::string> known;
  std::set<std::string> found;
  for (Series& series : results.series) {
    for (std::size_t i = 0; i < series.parameters.size(); ++i) {
      AddOnce(known, NameOfArgument(series, i));
      const auto is_named = [&](const std::string& typed) {
        if (IsArgument(typed, series, i)) found.insert(typed);
        return IsArgument(typed, series, i);
      };
      series.parameters[i].is_setting = std::ranges::count_if(choice.labels, is_named) > 0 ||
                                        (!choice.size.empty() && !is_named(choice.size));
      const bool is_size = !series.parameters[i].is_setting && Varies(series, i);
      AddOnce(is_size ? origin.sizes : origin.labels, NameOfArgument(series, i));
    }
  }
  for (const std::string& size : origin.sizes) std::erase(origin.labels, size);
  const auto require = [&](const std::string& flag, const std::string& typed) {
    if (typed.empty() || found.contains(typed)) return;
    throw std::invalid_argument(absl::StrCat(
        flag, ": no case has the argument \"", OneLine(typed, 40), "\"",
        known.empty() ? "" : ". Choose from: ", OneLine(absl::StrJoin(known, ", "), 400)));
  };
  require("--size", choice.size);
  for (const std::string& label : choice.labels) require("--by", label);
}

// By the names that Google Benchmark's files give them.
std::vector<std::string> ValueNames(const Point& point) {
  std::vector<std::string> names = {
      point.clock > Clock::kCpu || !point.values.Has(Metric::kCpuTime) ? "real_time" : "cpu_time"};
  for (const Metric metric : {Metric::kHeap, Metric::kStack, Metric::kAllocations}) {
    if (point.values.Has(metric)) names.push_back(NameOf(metric));
  }
  for (const auto& [name, samples] : point.values.counters()) names.push_back(name);
  return names;
}

// Returns false if the point has no such value.
bool CopyValue(const std::string& name, const Point& from, Point& to) {
  const Values& values = from.values;
  const auto copy = [&](Metric source, Metric target) {
    if (values.Has(source)) to.values.Set(target, values.Samples(source));
    return values.Has(source);
  };
  if (name == "time") return copy(Metric::kTime, Metric::kTime);
  if (name == "cpu_time" || name == "real_time") {
    to.clock = name == "cpu_time" ? Clock::kCpu : Clock::kWall;
    if (name == "cpu_time")
      return copy(Metric::kCpuTime, Metric::kCpuTime) && copy(Metric::kCpuTime, Metric::kTime);
    return copy(values.Has(Metric::kWallTime) ? Metric::kWallTime : Metric::kTime, Metric::kTime);
  }
  if (name == "heap" || name == "max_bytes_used") return copy(Metric::kHeap, Metric::kHeap);
  if (name == "allocations" || name == "allocs_per_iter")
    return copy(Metric::kAllocations, Metric::kAllocations);
  if (name == "stack") return copy(Metric::kStack, Metric::kStack);
  if (!values.counters().contains(name)) return false;
  for (const double sample : values.counters().at(name)) to.values.AddCounter(name, sample);
  return true;
}

void KeepValues(const std::vector<std::string>& names, Results& results) {
  std::vector<std::string> known = {"real_time"};
  std::set<std::string> found;
  for (Series& series : results.series) {
    for (Point& point : series.points) {
      for (const std::string& name : ValueNames(point)) AddOnce(known, name);
      Point kept = point;
      kept.values = {};
      for (const std::string& name : names) {
        if (CopyValue(name, point, kept)) found.insert(name);
      }
      point = std::move(kept);
    }
    std::erase_if(series.points, [](const Point& point) { return point.values == Values(); });
  }
  for (const std::string& name : names) {
    if (found.contains(name)) continue;
    throw std::invalid_argument(
        absl::StrCat("--value: no case has \"", OneLine(name, 40),
                     "\". Choose from: ", OneLine(absl::StrJoin(known, ", "), 400)));
  }
}

}  // namespace

void ChooseArguments(const ColumnChoice& choice, Results& results) {
  MarkSettings(choice, results);
  std::vector<std::string>& values = results.origins[0].values;
  if (!choice.values.empty()) {
    KeepValues(choice.values, results);
    values = choice.values;
    return;
  }
  std::set<std::string> seen;
  for (const Series& series : results.series) {
    for (const Point& point : series.points) {
      for (const std::string& name : ValueNames(point)) {
        if (seen.insert(name).second) values.push_back(name);
      }
    }
  }
}

}  // namespace ladder::bench
