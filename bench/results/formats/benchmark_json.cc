#include "bench/results/formats/benchmark_json.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <exception>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include "bench/results/catalogue.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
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

Readings FromOurs(Results results) {
  Readings readings{.platform = results.context.platform};
  for (const Measurement& measured : results.measurements) {
    const bool judged = FindNamed(results.catalogue, measured.id.problem)->judged;
    readings.cases.push_back({.name = measured.id.Name(),
                              .samples = measured.samples,
                              .memory = measured.memory,
                              .work = measured.work,
                              .input_hash = measured.input_hash,
                              .answer_hash = judged ? "" : measured.answer_hash});
  }
  // How far a sweep gets in its time depends on the budget and the machine.
  for (const Stop& stop : results.stops) {
    readings.cases.push_back(
        {.name = stop.id.Name(),
         .outcome = stop.reason == StopReason::kTime ? Outcome::kSkipped : Outcome::kFailed,
         .trouble = stop.detail});
  }
  readings.ours = std::move(results);
  return readings;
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
  explicit CaseRows(std::string name) : reading_{.name = std::move(name)} {}

  // Two cases may share a name. Their rows then share a role too: repetition 0, say, or "mean".
  bool Takes(const Json& row) const {
    const std::string role = RoleOf(row);
    return role.empty() || !roles_.contains(role);
  }

  void Add(const Json& row, const std::string& run_name) {
    roles_.insert(RoleOf(row));
    if (row.value("error_occurred", false)) {
      reading_.outcome = Outcome::kFailed;
      reading_.trouble = row.value("error_message", "an error");
    } else if (row.value("skipped", false)) {
      if (reading_.outcome == Outcome::kMeasured) reading_.outcome = Outcome::kSkipped;
      reading_.trouble = row.value("skip_message", "skipped");
    } else if (row.value("run_type", "iteration") == "aggregate") {
      aggregates_[row.value("aggregate_name", "")] = Nanoseconds(row, run_name);
      repetitions_ = std::max(2.0, row.value("iterations", 0.0));
    } else {
      if (const double ns = Nanoseconds(row, run_name); ns > 0) reading_.samples.push_back(ns);
      if (row.contains("heap_bytes") && row.contains("stack_bytes") &&
          row.contains("allocations")) {
        reading_.memory = MemoryFromJson(row);
      }
    }
  }

  Reading Finish() {
    const double middle = aggregates_["median"] > 0 ? aggregates_["median"] : aggregates_["mean"];
    if (reading_.samples.empty() && middle > 0) {
      reading_.samples = {middle};
      if (aggregates_.contains("stddev"))
        reading_.standard_error = aggregates_["stddev"] / middle / std::sqrt(repetitions_);
    }
    if (reading_.samples.empty() && reading_.outcome == Outcome::kMeasured) {
      reading_.outcome = Outcome::kSkipped;
      reading_.trouble = "it reports no time";
    }
    return std::move(reading_);
  }

 private:
  static std::string RoleOf(const Json& row) {
    if (row.contains("aggregate_name")) return row["aggregate_name"];
    return row.contains("repetition_index") ? std::to_string(WholeAt(row, "repetition_index")) : "";
  }

  Reading reading_;
  std::set<std::string> roles_;
  std::map<std::string, double> aggregates_;
  double repetitions_ = 2;
};

bool IsComplexityFit(const Json& row) {
  return row.contains("big_o") || row.value("aggregate_name", "") == "RMS";
}

}  // namespace

bool AsksForRealTime(const std::string& name) {
  const std::string_view marks = std::string_view(name).substr(0, name.rfind("/threads:"));
  return marks.ends_with("/real_time") || marks.ends_with("/manual_time");
}

Readings ParseReadings(const std::string& text, const std::string& source) {
  std::string place = source;
  try {
    const Json json = ParseJson(WithNullForNonFinite(text));
    if (!json.contains("benchmarks") || !json["benchmarks"].is_array()) {
      throw std::invalid_argument(
          "this is not Google Benchmark's JSON: it has no list of \"benchmarks\"");
    }
    const Json context = json.value("context", Json::object());
    if (context.contains("ladder_format")) return FromOurs(ParseResults(text, source));

    Readings readings{.platform = PlatformFromJson(context),
                      .host = context.value("host_name", "")};
    readings.platform.library =
        context.value("library_version", "") + " " + context.value("library_build_type", "");
    absl::StripAsciiWhitespace(&readings.platform.library);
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
    for (CaseRows& rows : cases) readings.cases.push_back(rows.Finish());
    return readings;
  } catch (const UsageError&) {
    throw;
  } catch (const std::exception& error) {
    throw UsageError(place + ": " + MessageOf(error));
  }
}

}  // namespace ladder::bench
