#include "bench/results/formats/timings_file.h"

#include <exception>
#include <new>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "bench/results/formats/json.h"
#include "bench/results/formats/outside/benchmark_console.h"
#include "bench/results/formats/outside/benchmark_csv.h"
#include "bench/results/formats/outside/benchmark_json.h"
#include "bench/results/formats/outside/catch2.h"
#include "bench/results/formats/outside/choose_arguments.h"
#include "bench/results/formats/outside/go.h"
#include "bench/results/formats/outside/hyperfine.h"
#include "bench/results/formats/outside/jmh.h"
#include "bench/results/formats/outside/loose_json.h"
#include "bench/results/formats/outside/nanobench.h"
#include "bench/results/formats/outside/printed.h"
#include "bench/results/formats/outside/pytest.h"
#include "bench/results/formats/outside/rust.h"
#include "bench/results/formats/table/csv_table.h"
#include "bench/results/formats/table/timing_table.h"
#include "bench/results/join.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

Results ParseDocument(const std::string& document, const std::string& source) {
  const bool is_pytest = absl::StrContains(document, "\"machine_info\":");
  if (!is_pytest && absl::StrContains(document, "\"benchmarks\""))
    return ParseBenchmarkJson(document, source);
  const Json json = ParseJson(MendJson(document));
  if (is_pytest) return ParsePytestJson(json);
  if (absl::StrContains(document, "\"median(elapsed)\"")) return ParseNanobenchJson(json);
  if (json.contains("results")) return ParseHyperfineJson(json);
  if (json.is_array() && !json.empty() && json[0].contains("primaryMetric"))
    return ParseJmhJson(json);
  throw std::invalid_argument(
      "these are not results of ladder, nor Google Benchmark's JSON, nor that of another tool that "
      "is read: there "
      "is no list of \"benchmarks\"");
}

// Several programs may have printed theirs in turn.
std::optional<Results> ParseAnyJson(const std::string& text, const std::string& source) {
  std::vector<std::string> documents = JsonDocuments(text);
  std::erase_if(documents, [](const std::string& document) {
    return !absl::StrContains(document, "\"benchmarks\"") &&
           !absl::StrContains(document, "\"results\"") &&
           !absl::StrContains(document, "\"primaryMetric\"");
  });
  const absl::string_view start = absl::StripLeadingAsciiWhitespace(text);
  if (documents.empty() &&
      (absl::StartsWith(start, "{") ||
       (absl::StartsWith(start, "[") && absl::EndsWith(absl::StripAsciiWhitespace(start), "]"))))
    documents = {text};
  if (documents.empty()) return std::nullopt;
  std::vector<Results> all;
  for (const std::string& document : documents) {
    all.push_back(ParseDocument(document, source));
    if (!all.back().catalogue.empty() && documents.size() > 1)
      throw std::invalid_argument(
          "it holds several documents; keep each run's results in a file of its own");
    if (documents.size() > 1) all.back().origins[0].file = absl::StrCat(all.size());
  }
  if (all.size() == 1) return std::move(all[0]);
  Results joined = JoinFiles(std::move(all));
  joined.origins.resize(1);
  return joined;
}

std::optional<Results> ParseOtherOutput(const std::string& text) {
  if (std::vector<CaseRow> rows = Catch2XmlRows(text); !rows.empty())
    return ResultsOfRows(std::move(rows), "Catch2's XML");
  const PrintedLines lines = LinesAsPrinted(text);
  for (const auto& [read, format] : {std::pair(&Catch2ConsoleRows, "Catch2's output"),
                                     {&NanobenchTableRows, "nanobench's table"},
                                     {&JmhTableRows, "JMH's table"},
                                     {&GoRows, "the output of Go's benchmarks"},
                                     {&CriterionRows, "criterion's output"},
                                     {&LibtestRows, "the output of Rust's benchmarks"},
                                     {&PytestTableRows, "pytest-benchmark's table"}}) {
    if (std::vector<CaseRow> rows = read(lines); !rows.empty())
      return ResultsOfRows(std::move(rows), format);
  }
  return std::nullopt;
}

std::optional<Results> ParseToolsCsv(const CsvTable& table, const std::string& source) {
  for (const auto parse :
       {ParseBenchmarkCsv, ParseHyperfineCsv, ParseJmhCsv, ParsePytestCsv, ParseNanobenchCsv}) {
    if (std::optional<Results> results = parse(table, source)) return results;
  }
  return std::nullopt;
}

Results ParseAnyFormat(const std::string& text, const std::string& source,
                       const ColumnChoice& choice) {
  std::optional<Results> results = ParseAnyJson(text, source);
  if (results && results->origins.empty()) {
    if (choice.empty()) return std::move(*results);
    throw std::invalid_argument(
        "these are ladder's own results, which need no --size, --value or --by");
  }
  if (!results) results = ParseBenchmarkConsole(text);
  if (!results) results = ParseOtherOutput(text);
  if (!results) {
    const CsvTable table = ParseCsv(text);
    results = ParseToolsCsv(table, source);
    if (!results) return ParseTimingTable(table, source, choice);
  }
  ChooseArguments(choice, *results);
  return std::move(*results);
}

}  // namespace

Results ParseTimings(const std::string& text, const std::string& source,
                     const ColumnChoice& choice) {
  try {
    Results results = ParseAnyFormat(text, source, choice);
    for (Origin& origin : results.origins) origin.file = source;
    return results;
  } catch (const UsageError&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw UsageError(source + ": " + MessageOf(error));
  }
}

Results ParseComparableTimings(const std::string& text, const std::string& source,
                               const ColumnChoice& choice) {
  Results results = ParseTimings(text, source, choice);
  for (Series& series : results.series) {
    if (series.without_unit.contains(Metric::kTime))
      throw UsageError(source +
                       " does not say what unit its times are in. Give one in their heading, as in "
                       "\"time (ms)\"");
    std::erase_if(series.points, [&](const Point& point) {
      if (point.values.Of(Metric::kTime) > 0) return false;
      series.stops.push_back({point.at, StopReason::kDeclined, "it reports no time"});
      return true;
    });
  }
  return results;
}

}  // namespace ladder::bench
