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

#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/reading.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

// Google Benchmark writes these bare, which is not JSON.
std::string WithNullForNonFinite(std::string_view text) {
  std::string json;
  bool in_string = false;
  while (!text.empty()) {
    for (const std::string_view word : {"NaN", "-NaN", "Infinity", "-Infinity"}) {
      if (in_string || !text.starts_with(word)) continue;
      json += "null";
      text.remove_prefix(word.size());
    }
    const std::string_view next = text.substr(0, in_string && text.starts_with('\\') ? 2 : 1);
    if (next == "\"") in_string = !in_string;
    json += next;
    text.remove_prefix(next.size());
  }
  return json;
}

// Zero where the row has no usable time.
double Nanoseconds(const Json& row, const std::string& name) {
  static const std::map<std::string, double> units = {
      {"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
  const std::string unit = row.value("time_unit", "ns");
  if (!units.contains(unit)) throw std::invalid_argument("\"" + unit + "\" is not a unit of time");
  const Json& time =
      row.at(AsksForRealTime(name) || !row.contains("cpu_time") ? "real_time" : "cpu_time");
  const double ns = time.is_null() ? 0 : time.get<double>() * units.at(unit);
  return std::isfinite(ns) ? std::max(0.0, ns) : 0;
}

// The rows of one case.
class CaseRows {
 public:
  explicit CaseRows(std::string name) : name_(std::move(name)) {}

  const std::string& name() const { return name_; }

  // Two cases may share a name. Their rows then share a role too: repetition 0, say, or "mean".
  bool Takes(const Json& row) const {
    const std::string role = RoleOf(row);
    return role.empty() || !roles_.contains(role);
  }

  void Add(const Json& row, const std::string& run_name) {
    roles_.insert(RoleOf(row));
    if (row.value("error_occurred", false)) {
      stop_ = {.reason = StopReason::kCrash, .detail = row.value("error_message", "an error")};
    } else if (row.value("skipped", false)) {
      if (!stop_) Skip(row.value("skip_message", "skipped"));
    } else if (row.value("run_type", "iteration") == "aggregate") {
      aggregates_[row.value("aggregate_name", "")] = Nanoseconds(row, run_name);
      repetitions_ = std::max(2.0, row.value("iterations", 0.0));
    } else {
      if (const double ns = Nanoseconds(row, run_name); ns > 0)
        point_.values.Add(Metric::kTime, ns);
      // A suite's counters. Any one of these names alone could be a program's own.
      Json counters;
      for (const char* key : {"heap_bytes", "stack_bytes", "allocations"}) {
        if (row.contains(key)) counters[key] = row[key];
      }
      if (counters.size() == 3) point_.values.Add(CountsFromJson(counters));
    }
  }

  // As a point, or else as a stop.
  void AddTo(Series& series, const Arguments& at) && {
    const double middle = aggregates_["median"] > 0 ? aggregates_["median"] : aggregates_["mean"];
    if (!point_.values.Has(Metric::kTime) && middle > 0) {
      point_.values.Add(Metric::kTime, middle);
      if (aggregates_.contains("stddev"))
        point_.standard_error = aggregates_["stddev"] / middle / std::sqrt(repetitions_);
    }
    if (!point_.values.Has(Metric::kTime) && !stop_) Skip("it reports no time");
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

  void Skip(const std::string& why) { stop_ = {.reason = StopReason::kDeclined, .detail = why}; }

  std::string name_;
  Point point_;
  std::optional<Stop> stop_;
  std::set<std::string> roles_;
  std::map<std::string, double> aggregates_;
  double repetitions_ = 2;
};

// The series of a case, with no points yet, and the case's arguments: the numbers in "1024" or
// "rows:1024", but for Google Benchmark's own settings.
std::pair<Series, Arguments> FamilyOf(const std::string& name) {
  static const std::set<std::string> settings = {
      "iterations:", "repeats:", "min_time:", "min_warmup_time:", "threads:"};
  Series series{.id = {.approach = ""}, .parameters = {}, .name_parts = absl::StrSplit(name, '/')};
  Arguments at;
  std::vector<std::string> words;
  for (std::string& part : series.name_parts) {
    const std::string label = part.substr(0, part.find(':') + 1);
    std::int64_t number = 0;
    if (words.empty() || settings.contains(label) ||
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
  return row.contains("big_o") || row.value("aggregate_name", "") == "RMS";
}

}  // namespace

bool AsksForRealTime(const std::string& name) {
  const std::string_view marks = std::string_view(name).substr(0, name.rfind("/threads:"));
  return marks.ends_with("/real_time") || marks.ends_with("/manual_time");
}

Results ParseBenchmarkJson(const std::string& text, const std::string& source) {
  std::string place = source;
  try {
    const Json json = ParseJson(WithNullForNonFinite(text));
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
      cases[same_name.back()].Add(row, name);
    }
    return {.context = {.platform = platform}, .series = InFamilies(std::move(cases))};
  } catch (const UsageError&) {
    throw;
  } catch (const std::exception& error) {
    throw UsageError(place + ": " + MessageOf(error));
  }
}

}  // namespace ladder::bench
