#include "bench/results/formats/timings_file.h"

#include <algorithm>
#include <map>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/benchmark_json.h"
#include "bench/results/formats/timing_table.h"
#include "bench/support/errors.h"
#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

// The number in "1024" or "rows:1024", unless it is one of Google Benchmark's own settings.
std::optional<double> ArgumentIn(const std::string& part) {
  static const std::set<std::string> settings = {
      "iterations:", "repeats:", "min_time:", "min_warmup_time:", "threads:"};
  const std::size_t start = part.find(':') + 1;
  std::int64_t number = 0;
  if (settings.contains(part.substr(0, start)) || !absl::SimpleAtoi(part.substr(start), &number))
    return std::nullopt;
  return number;
}

// Each argument in turn is the size, and the others are held still: "BM_Grid/n/8".
std::vector<Trend> TrendsOfArguments(const std::vector<Reading>& cases) {
  std::vector<Trend> trends;
  std::map<std::string, std::size_t> index;
  for (const Reading& reading : cases) {
    if (reading.outcome != Outcome::kMeasured) continue;
    const std::vector<std::string> parts = absl::StrSplit(reading.name, '/');
    const auto arguments = std::count_if(parts.begin() + 1, parts.end(), ArgumentIn);
    for (std::size_t i = 1; i < parts.size(); ++i) {
      const std::optional<double> size = ArgumentIn(parts[i]);
      if (!size) continue;
      std::vector<std::string> held = parts;
      held[i] = parts[i].substr(0, parts[i].find(':') + 1) + "n";
      if (arguments == 1) held.erase(held.begin() + i);
      const auto [entry, is_new] = index.try_emplace(absl::StrJoin(held, "/"), trends.size());
      if (is_new) trends.push_back({.name = entry->first});
      trends[entry->second].observations.push_back({*size, Median(reading.samples)});
    }
  }
  std::erase_if(trends, [](const Trend& trend) { return trend.observations.size() < 2; });
  return trends;
}

std::vector<Trend> TrendsOfSeries(const Results& results) {
  std::map<std::string, std::vector<const Measurement*>> series;
  for (const Measurement& measurement : results.measurements) {
    series[measurement.id.SeriesName()].push_back(&measurement);
  }
  std::vector<Trend> trends;
  for (const auto& [name, measurements] : series) {
    std::ranges::move(TrendsOf(name, measurements), std::back_inserter(trends));
  }
  return trends;
}

}  // namespace

std::vector<Trend> TrendsOf(const std::string& name,
                            const std::vector<const Measurement*>& measurements) {
  std::vector<Trend> trends = {{name, "time"}, {name, "heap"}, {name, "stack"}, {name, "work"}};
  for (const Measurement* measurement : measurements) {
    const auto add = [&](Trend& trend, double value) {
      trend.observations.push_back({static_cast<double>(measurement->id.size), value});
    };
    add(trends[0], Median(measurement->samples));
    add(trends[1], measurement->memory.heap_bytes);
    if (measurement->memory.stack_bytes) {
      add(trends[2], *measurement->memory.stack_bytes);
    } else {
      trends[2].unknown = "the stacks of other threads are not measured";
    }
    if (measurement->work) add(trends[3], *measurement->work);
  }
  if (trends.back().observations.empty()) trends.pop_back();
  return trends;
}

std::vector<Trend> ParseTrends(const std::string& text, const std::string& source) {
  const absl::string_view start = absl::StripLeadingAsciiWhitespace(text).substr(0, 1);
  if (start != "{" && start != "[") return ParseTrendCsv(text, source);
  const Readings readings = ParseReadings(text, source);
  std::vector<Trend> trends =
      readings.ours ? TrendsOfSeries(*readings.ours) : TrendsOfArguments(readings.cases);
  if (trends.empty())
    throw UsageError(source + " has no benchmark that was measured at several sizes");
  return trends;
}

}  // namespace ladder::bench
