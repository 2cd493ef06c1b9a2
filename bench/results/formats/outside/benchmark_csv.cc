#include "bench/results/formats/outside/benchmark_csv.h"

#include <set>
#include <utility>
#include <vector>

#include <absl/strings/match.h>

#include "bench/results/formats/outside/case_rows.h"
#include "bench/results/formats/outside/csv_record.h"
#include "bench/results/series.h"

namespace ladder::bench {
namespace {

CaseRow RowOfBenchmarkCsv(const CsvRecord& record) {
  CaseRow row{.name = record.Text("name")};
  if (absl::EqualsIgnoreCase(record.Text("error_occurred"), "true")) {
    row.stop = {.reason = StopReason::kCrash, .detail = record.Text("error_message")};
    return row;
  }
  if (record.Text("real_time").empty()) {
    row.stop = {.reason = StopReason::kDeclined, .detail = "it reports no time"};
    return row;
  }
  const double unit = NanosecondsIn(record.Has("time_unit") ? record.Text("time_unit") : "ns");
  row.real_ns = record.Number("real_time") * unit;
  row.cpu_ns = record.Number("cpu_time") * unit;
  row.iterations = record.NumberIfAny("iterations").value_or(1);
  static const std::set<std::string> taken = {"name",     "iterations", "real_time",
                                              "cpu_time", "label",      "error_message"};
  for (const auto& [heading, text] : record.fields()) {
    if (taken.contains(heading)) continue;
    if (const std::optional<double> value = record.NumberIfAny(heading))
      row.AddCounter(heading, *value);
  }
  return row;
}

}  // namespace

std::optional<Results> ParseBenchmarkCsv(const CsvTable& table, const std::string& source) {
  std::vector<CaseRow> rows;
  const auto take = [&](const CsvRecord& record) {
    const std::string name = record.Text("name");
    // From version 1.8.4 on, a statistic that is a percentage has no unit.
    const bool is_percentage = record.Has("time_unit") && record.Text("time_unit").empty() &&
                               !record.Text("real_time").empty();
    if (!name.ends_with("_BigO") && !name.ends_with("_RMS") && !is_percentage)
      rows.push_back(RowOfBenchmarkCsv(record));
  };
  if (!ForEachRecord(table, {"name", "real_time", "cpu_time"}, source, take)) return std::nullopt;
  return ResultsOfRows(std::move(rows), "Google Benchmark's CSV");
}

}  // namespace ladder::bench
