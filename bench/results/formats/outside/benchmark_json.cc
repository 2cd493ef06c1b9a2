#include "bench/results/formats/outside/benchmark_json.h"

#include <cstddef>
#include <cstdlib>
#include <exception>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/results/benchmark_name.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/outside/case_rows.h"
#include "bench/results/formats/outside/loose_json.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/metric.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

std::optional<double> NanosecondsUnder(const Json& row, const char* clock) {
  const double unit = NanosecondsIn(row.value("time_unit", "ns"));
  if (!row.contains(clock)) return std::nullopt;
  const Json& time = row[clock];
  if (!time.is_string()) return time.is_null() ? 0 : time.get<double>() * unit;
  return std::strtod(time.get_ref<const std::string&>().c_str(), nullptr) * unit;
}

void AddCounters(const Json& json, CaseRow& row) {
  std::set<std::string> taken = {"family_index", "per_family_instance_index",
                                 "repetitions",  "repetition_index",
                                 "threads",      "iterations",
                                 "real_time",    "cpu_time",
                                 "ladder_low",   "ladder_high"};
  // A suite's counters. Any one of these names alone could be a program's own.
  Json own;
  for (const char* key : {"heap_bytes", "stack_bytes", "allocations"}) {
    if (json.contains(key)) own[key] = json[key];
  }
  if (own.size() == 3) {
    row.others = CountsFromJson(own);
    for (const auto& [key, value] : own.items()) taken.insert(key);
  }
  for (const auto& [key, value] : json.items()) {
    if (value.is_number() && !taken.contains(key)) row.AddCounter(key, value);
  }
}

std::optional<Stop> StopIn(const Json& json) {
  if (json.value("error_occurred", false))
    return Stop{.reason = StopReason::kCrash, .detail = json.value("error_message", "an error")};
  if (!json.value("skipped", false)) return std::nullopt;
  return Stop{.reason = ReasonNamed(json.value("stop_reason", "")).value_or(StopReason::kDeclined),
              .detail = json.value("skip_message", "skipped"),
              .cause = CauseNamed(json.value("stop_cause", "")).value_or(StopCause::kApproach)};
}

CaseRow RowOfBenchmark(const Json& json) {
  CaseRow row{.name = json.at(json.contains("run_name") ? "run_name" : "name"),
              .is_single_threaded = json.value("threads", 2.0) == 1,
              .stop = StopIn(json)};
  // Version 1.4 has "run_type", but not yet "aggregate_name".
  if (json.contains("aggregate_name") || json.value("run_type", "") == "iteration")
    row.aggregate = json.value("aggregate_name", "");
  if (json.contains("repetition_index")) row.repetition = WholeAt(json, "repetition_index");
  if (row.stop) return row;
  row.real_ns = NanosecondsUnder(json, "real_time");
  row.cpu_ns = NanosecondsUnder(json, "cpu_time");
  if (!row.real_ns && (!row.cpu_ns || ReadBenchmarkName(row.name).clock))
    throw std::invalid_argument("it has no \"real_time\"");
  row.iterations = json.value("iterations", 1.0);
  if (json.value("ladder_clock", "") == "wall") row.clock = Clock::kWall;
  if (json.contains("ladder_low")) row.interval = {json["ladder_low"], json.at("ladder_high")};
  AddCounters(json, row);
  return row;
}

bool IsComplexityFit(const Json& row) {
  return row.contains("big_o") || row.contains("rms") || row.value("aggregate_name", "") == "RMS";
}

Json RowOfSample(const Reading& reading, std::size_t index) {
  const Values& values = reading.point.values;
  const auto by = [&](Metric clock) {
    return values.Samples(index < values.Samples(clock).size() ? clock : Metric::kTime)[index];
  };
  Json row = {{"name", reading.name},
              {"run_name", reading.name},
              {"run_type", "iteration"},
              {"repetition_index", index},
              {"iterations", reading.point.iterations},
              {"real_time", by(Metric::kWallTime)},
              {"cpu_time", by(Metric::kCpuTime)},
              {"time_unit", "ns"}};
  if (const auto& interval = reading.point.interval)
    row.update({{"ladder_low", interval->low}, {"ladder_high", interval->high}});
  if (values.Has(Metric::kStack)) {
    row.update(CountsToJson(values));
  } else if (values.Has(Metric::kHeap)) {
    row["max_bytes_used"] = *values.Of(Metric::kHeap);
    if (values.Has(Metric::kAllocations)) row["allocs_per_iter"] = *values.Of(Metric::kAllocations);
  }
  if (values.Has(Metric::kResident)) row["ladder_resident_bytes"] = *values.Of(Metric::kResident);
  if (reading.point.clock == Clock::kWall && !ReadBenchmarkName(reading.name).clock)
    row["ladder_clock"] = "wall";
  for (const auto& [name, samples] : values.counters()) row[name] = samples[index % samples.size()];
  return row;
}

Json RowOfStop(const std::string& name, const Stop& stop) {
  Json row = {{"name", name},   {"run_name", name}, {"run_type", "iteration"}, {"iterations", 0},
              {"real_time", 0}, {"cpu_time", 0},    {"time_unit", "ns"}};
  row.update(IsFault(stop.reason) ? Json{{"error_occurred", true}, {"error_message", stop.detail}}
                                  : Json{{"skipped", true},
                                         {"skip_message", stop.detail},
                                         {"stop_reason", ReasonName(stop.reason)},
                                         {"stop_cause", CauseName(stop.cause)}});
  return row;
}

}  // namespace

Results ParseBenchmarkJson(const std::string& text, const std::string& source) {
  std::string place = source;
  try {
    const Json json = ParseJson(MendJson(text));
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
    std::vector<CaseRow> rows;
    for (int number = 0; const Json& row : json["benchmarks"]) {
      place = absl::StrCat(source, ": row ", ++number, " of \"benchmarks\"");
      if (!IsComplexityFit(row)) rows.push_back(RowOfBenchmark(row));
    }
    Results results = ResultsOfRows(std::move(rows), "Google Benchmark's JSON");
    results.context.platform = platform;
    for (Series& series : results.series) {
      series.starts_process = series.Has(Metric::kResident);
      if (series.starts_process) results.origins[0].format = "a race of commands";
    }
    if (context.value("date", Json()).is_string()) results.context.date = context["date"];
    return results;
  } catch (const UsageError&) {
    throw;
  } catch (const std::exception& error) {
    throw UsageError(place + ": " + MessageOf(error));
  }
}

std::string WriteBenchmarkJson(const Context& context, const std::vector<Reading>& cases,
                               const std::map<std::string, Stop>& stops) {
  Json facts = ToJson(context.platform);
  facts.update({{"date", context.date}, {"library_build_type", context.platform.library}});
  std::vector<std::string> rows;
  for (const Reading& reading : cases) {
    for (std::size_t i = 0; i < reading.point.values.Samples(Metric::kTime).size(); ++i)
      rows.push_back(Dump(RowOfSample(reading, i)));
    if (stops.contains(reading.name))
      rows.push_back(Dump(RowOfStop(reading.name, stops.at(reading.name))));
  }
  return absl::StrCat("{\n\"context\": ", Dump(facts), ",\n\"benchmarks\": [\n",
                      absl::StrJoin(rows, ",\n"), "\n]\n}\n");
}

}  // namespace ladder::bench
