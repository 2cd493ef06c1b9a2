#include "bench/results/formats/benchmark_json.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/results/benchmark_name.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/loose_json.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/reading.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

// Zero where the row has no usable time by that clock.
double Nanoseconds(const Json& row, const char* clock) {
  static const std::map<std::string, double> units = {
      {"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
  const std::string unit = row.value("time_unit", "ns");
  if (!units.contains(unit)) throw std::invalid_argument("\"" + unit + "\" is not a unit of time");
  const Json time = row.value(clock, Json());
  const double ns = time.is_null() ? 0 : time.get<double>() * units.at(unit);
  return std::isfinite(ns) ? std::max(0.0, ns) : 0;
}

// By each clock that the row has. None if it lacks the one that its case goes by.
Values TimesOf(const Json& row, std::optional<Clock> asked) {
  const bool by_cpu = !asked && row.contains("cpu_time");
  if (!by_cpu && !row.contains("real_time")) throw std::invalid_argument("it has no \"real_time\"");
  const double cpu = Nanoseconds(row, "cpu_time");
  const double real = Nanoseconds(row, "real_time");
  if ((by_cpu ? cpu : real) == 0) return {};
  Values times = {{Metric::kTime, by_cpu ? cpu : real}};
  if (cpu > 0) times.Add(Metric::kCpuTime, cpu);
  if (by_cpu && real > 0) times.Add(Metric::kWallTime, real);
  return times;
}

Values MemoryOf(const Json& row) {
  // A suite's counters. Any one of these names alone could be a program's own.
  Json counters;
  for (const char* key : {"heap_bytes", "stack_bytes", "allocations"}) {
    if (row.contains(key)) counters[key] = row[key];
  }
  if (counters.size() == 3) return CountsFromJson(counters);
  Values memory;
  for (const auto& [key, metric] :
       {std::pair("max_bytes_used", Metric::kHeap), {"allocs_per_iter", Metric::kAllocations}}) {
    if (const Json value = row.value(key, Json()); value.is_number() && value >= 0)
      memory.Add(metric, value);
  }
  return memory;
}

// The rows of one case.
class CaseRows {
 public:
  explicit CaseRows(std::string name) : name_(std::move(name)) {
    const BenchmarkName read = ReadBenchmarkName(name_);
    point_.clock = read.clock;
    point_.threads = read.threads;
  }

  const std::string& name() const { return name_; }

  // Two cases may share a name. Their rows then share a role too: repetition 0, say, or "mean".
  bool Takes(const Json& row) const {
    const std::string role = RoleOf(row);
    return role.empty() || !roles_.contains(role);
  }

  void Add(const Json& row) {
    roles_.insert(RoleOf(row));
    if (row.value("threads", 2.0) == 1) point_.threads = false;  // An argument was called so.
    if (row.value("error_occurred", false)) {
      stop_ = {.reason = StopReason::kCrash, .detail = row.value("error_message", "an error")};
    } else if (row.value("skipped", false)) {
      why_no_time_ = row.value("skip_message", "skipped");
    } else if (row.value("run_type", "iteration") == "aggregate") {
      aggregates_[row.value("aggregate_name", "")] = TimesOf(row, point_.clock);
      repetitions_ = std::max(2.0, row.value("iterations", 0.0));
    } else {
      point_.values.Add(TimesOf(row, point_.clock));
      point_.values.Add(MemoryOf(row));
      point_.iterations = std::llround(std::clamp(row.value("iterations", 1.0), 1.0, 1e18));
    }
  }

  // As a point, or else as a stop. Repetitions that skipped take nothing from those that did not.
  void AddTo(Series& series, const Arguments& at) && {
    const Values& middle =
        aggregates_[aggregates_["median"].Has(Metric::kTime) ? "median" : "mean"];
    if (!point_.values.Has(Metric::kTime) && middle.Has(Metric::kTime)) {
      point_.values.Add(middle);
      if (aggregates_.contains("stddev")) {
        point_.standard_error = aggregates_["stddev"].Of(Metric::kTime).value_or(0) /
                                point_.time() / std::sqrt(repetitions_);
      }
    }
    if (!point_.values.Has(Metric::kTime) && !stop_)
      stop_ = {.reason = StopReason::kDeclined, .detail = why_no_time_};
    if (stop_) {
      series.stops.emplace_back(std::move(*stop_)).at = at;
    } else {
      series.points.emplace_back(std::move(point_)).at = at;
    }
  }

 private:
  static std::string RoleOf(const Json& row) {
    if (row.contains("aggregate_name")) return row["aggregate_name"];
    return row.contains("repetition_index") ? std::to_string(WholeAt(row, "repetition_index")) : "";
  }

  std::string name_;
  Point point_;
  std::optional<Stop> stop_;
  std::set<std::string> roles_;
  std::string why_no_time_ = "it reports no time";
  std::map<std::string, Values> aggregates_;
  double repetitions_ = 2;
};

// The series of a case, with no points yet, and the case's arguments: the numbers in "1024" or
// "rows:1024", but for Google Benchmark's own settings.
std::pair<Series, Arguments> FamilyOf(const std::string& name) {
  Series series{.id = {.approach = ""}, .parameters = {}, .name_parts = absl::StrSplit(name, '/')};
  Arguments at;
  std::vector<std::string> words;
  const std::size_t first_setting = series.name_parts.size() - ReadBenchmarkName(name).settings;
  for (std::string& part : series.name_parts) {
    const std::string label = part.substr(0, part.find(':') + 1);
    std::int64_t number = 0;
    if (words.empty() || words.size() + at.size() >= first_setting ||
        !absl::SimpleAtoi(part.substr(label.size()), &number) ||
        part != absl::StrCat(label, number)) {
      words.push_back(part);
      continue;
    }
    series.parameters.push_back({.name = label.empty() ? "n" : label.substr(0, label.size() - 1),
                                 .place = words.size() + at.size()});
    at.push_back(number);
    part = label;
  }
  series.id.approach = absl::StrJoin(words, "/");
  return {std::move(series), std::move(at)};
}

std::vector<Series> InFamilies(std::vector<CaseRows> cases) {
  std::vector<Series> families;
  std::map<std::string, std::size_t> places;  // By the name of the case whose arguments are all 0.
  for (CaseRows& rows : cases) {
    auto [family, at] = FamilyOf(rows.name());
    const auto [entry, is_new] =
        places.try_emplace(family.CaseName(Arguments(at.size())), families.size());
    if (is_new) families.push_back(std::move(family));
    std::move(rows).AddTo(families[entry->second], at);
  }
  for (Series& family : families) std::ranges::sort(family.points, {}, &Point::at);
  return families;
}

bool IsComplexityFit(const Json& row) {
  return row.contains("big_o") || row.contains("rms") || row.value("aggregate_name", "") == "RMS";
}

// Before version 1.5 only its name showed that a row was an aggregate. A case may be called
// "a_mean" too, but then it has no "a_stddev" beside it.
void MarkOldAggregates(Json& rows) {
  std::set<std::string> names;
  const auto old_name = [](const Json& row) {
    const bool is_old =
        row.contains("name") && row["name"].is_string() && !row.contains("run_type");
    return is_old ? row["name"].get<std::string>() : "";
  };
  for (const Json& row : rows) names.insert(old_name(row));
  for (Json& row : rows) {
    const std::string name = old_name(row);
    const std::string stem = name.substr(0, name.rfind('_'));
    if (stem == name || !names.contains(stem + "_mean") || !names.contains(stem + "_stddev"))
      continue;
    const std::string aggregate = name.substr(stem.size() + 1);
    if (aggregate != "mean" && aggregate != "median" && aggregate != "stddev") continue;
    // Its "iterations" were those of one repetition, and not the number of repetitions.
    row.update({{"run_type", "aggregate"},
                {"run_name", stem},
                {"aggregate_name", aggregate},
                {"iterations", 2}});
  }
}

}  // namespace

Results ParseBenchmarkJson(const std::string& text, const std::string& source) {
  std::string place = source;
  try {
    Json json = ParseJson(MendJson(text));
    if (!json.contains("benchmarks") || !json["benchmarks"].is_array()) {
      throw std::invalid_argument(
          "this is not Google Benchmark's JSON: it has no list of \"benchmarks\"");
    }
    const Json context = json.value("context", Json::object());
    if (context.contains("ladder_format")) return ParseResults(text, source);

    Platform platform = PlatformFromJson(context);
    platform.host = context.value("host_name", "");
    platform.library =
        context.value("library_version", "") + " " + context.value("library_build_type", "");
    absl::StripAsciiWhitespace(&platform.library);

    MarkOldAggregates(json["benchmarks"]);
    std::vector<CaseRows> cases;
    std::map<std::string, std::vector<std::size_t>> copies;
    int number = 0;
    for (const Json& row : json["benchmarks"]) {
      place = absl::StrCat(source, ": row ", ++number, " of \"benchmarks\"");
      if (IsComplexityFit(row)) continue;
      const std::string name = row.at(row.contains("run_name") ? "run_name" : "name");
      std::vector<std::size_t>& same_name = copies[name];
      if (same_name.empty() || !cases[same_name.back()].Takes(row)) {
        same_name.push_back(cases.size());
        cases.emplace_back(NameOfCopy(name, static_cast<int>(same_name.size())));
      }
      cases[same_name.back()].Add(row);
    }
    return {.context = {.platform = platform}, .series = InFamilies(std::move(cases))};
  } catch (const UsageError&) {
    throw;
  } catch (const std::exception& error) {
    throw UsageError(place + ": " + MessageOf(error));
  }
}

}  // namespace ladder::bench
