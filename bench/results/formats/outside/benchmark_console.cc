#include "bench/results/formats/outside/benchmark_console.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/outside/case_rows.h"
#include "bench/results/formats/outside/printed.h"
#include "bench/results/series.h"

namespace ladder::bench {
namespace {

using ConsoleWords = std::vector<std::string>;

// What the heading of the table says of the rows under it.
struct ConsoleHeading {
  std::size_t indent = 0;   // A log may put a time before each line.
  std::string unit{};       // Before version 1.1, rows had none of their own.
  ConsoleWords counters{};  // With --benchmark_counters_tabular.
};

// "1.5k", "2.25Mi/s". The old "GB/s" is in powers of two as well.
std::optional<double> CounterValue(const std::string& word) {
  double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc()) return std::nullopt;
  const std::string_view suffix = end;
  if (suffix.empty()) return value;
  const double base = suffix.size() > 1 && (suffix[1] == 'i' || suffix[1] == 'B') ? 1024 : 1000;
  const std::size_t up = std::string_view("kMGTPE").find(suffix[0] == 'K' ? 'k' : suffix[0]);
  const std::size_t down = std::string_view("munpf").find(suffix[0]);
  if (up != suffix.npos) return value * std::pow(base, up + 1);
  return down != suffix.npos ? value / std::pow(base, down + 1) : value;
}

std::optional<ConsoleHeading> ReadConsoleHeading(const std::string& line,
                                                 const ConsoleWords& words) {
  const auto first = std::ranges::find(words, "Benchmark");
  if (words.end() - first < 4 || !first[1].starts_with("Time") || !first[2].starts_with("CPU") ||
      first[3] != "Iterations")
    return std::nullopt;
  ConsoleHeading heading = {.indent = first == words.begin() ? 0 : line.find("Benchmark"),
                            .counters = {first + 4, words.end()}};
  if (first[1] == "Time(ns)") heading.unit = "ns";
  std::erase(heading.counters, "UserCounters...");
  return heading;
}

void AddConsoleCounters(std::span<const std::string> words, const ConsoleHeading& heading,
                        CaseRow& row) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    std::string name = i < heading.counters.size() ? heading.counters[i] : "";
    const std::size_t equals = word.find('=');
    if (equals != word.npos) name = word.substr(0, equals);
    if (name.empty() && word.ends_with("B/s")) name = "bytes_per_second";
    if (i + 1 < words.size() && words[i + 1] == "items/s") name = "items_per_second";
    const std::optional<double> value = CounterValue(word.substr(equals + 1));
    if (value && !name.empty()) row.AddCounter(name, *value);
  }
}

// A name may hold spaces, so it ends where two times and a count begin.
std::optional<CaseRow> ReadConsoleRow(const ConsoleWords& words, const ConsoleHeading& heading) {
  const std::size_t step = heading.unit.empty() ? 2 : 1;
  const auto time_at = [&](std::size_t i) -> std::optional<double> {
    const std::optional<double> number = PrintedNumber(words[i]);
    const std::string& unit = step == 1 ? heading.unit : words[i + 1];
    if (!number || (unit != "ns" && unit != "us" && unit != "ms" && unit != "s"))
      return std::nullopt;
    return *number * NanosecondsIn(unit);
  };
  for (std::size_t i = 1; i + 2 * step < words.size(); ++i) {
    const std::optional<double> iterations = PrintedNumber(words[i + 2 * step]);
    if (!time_at(i) || !time_at(i + step) || !iterations || *iterations != std::floor(*iterations))
      continue;
    CaseRow row{.name = absl::StrJoin(words.begin(), words.begin() + i, " "),
                .real_ns = time_at(i),
                .cpu_ns = time_at(i + step),
                .iterations = *iterations};
    AddConsoleCounters(std::span(words).subspan(i + 2 * step + 1), heading, row);
    return row;
  }
  return std::nullopt;
}

std::optional<CaseRow> ReadConsoleStop(const std::string& line) {
  for (const auto& [mark, reason] :
       {std::pair(std::string(" ERROR OCCURRED: '"), StopReason::kCrash),
        {" SKIPPED: '", StopReason::kDeclined}}) {
    const std::size_t place = line.find(mark);
    if (place == line.npos) continue;
    const std::string message = line.substr(place + mark.size());
    return CaseRow{
        .name = std::string(absl::StripAsciiWhitespace(line.substr(0, place))),
        .stop = Stop{.reason = reason, .detail = message.substr(0, message.rfind('\''))}};
  }
  return std::nullopt;
}

// "Run on (8 X 3000 MHz CPU s)", and the library's warnings.
void ReadConsolePlatform(const std::string& line, const ConsoleWords& words, Platform& platform) {
  if (line.starts_with("Run on (") && words.size() > 4) {
    platform.num_cpus = std::clamp(PrintedNumber(words[2].substr(1)).value_or(0), 0.0, 1e6);
    platform.mhz_per_cpu = std::clamp(PrintedNumber(words[4]).value_or(0), 0.0, 1e6);
  }
  platform.cpu_scaling_enabled |= absl::StrContains(line, "CPU scaling is enabled");
  if (absl::StrContains(line, "Library was built as DEBUG")) platform.library = "debug";
}

}  // namespace

std::optional<Results> ParseBenchmarkConsole(const std::string& text) {
  std::vector<CaseRow> rows;
  ConsoleHeading heading;
  Platform platform;
  bool has_heading = false;
  for (const absl::string_view raw : absl::StrSplit(text, '\n')) {
    const auto split = [](const std::string& line) -> ConsoleWords {
      return absl::StrSplit(line, absl::ByAnyChar(" \t\r"), absl::SkipEmpty());
    };
    std::string line = WithoutColors({raw.data(), raw.size()});
    if (const std::optional<ConsoleHeading> next = ReadConsoleHeading(line, split(line))) {
      heading = *next;
      has_heading = true;
      continue;
    }
    line.erase(0, heading.indent);
    const ConsoleWords words = split(line);
    std::optional<CaseRow> row = ReadConsoleStop(line);
    if (!row) row = ReadConsoleRow(words, heading);
    if (!row) ReadConsolePlatform(line, words, platform);
    // With no heading, any table of times could pass for these rows, but for their names.
    const bool is_plausible =
        row && (has_heading || row->name.starts_with("BM_") || absl::StrContains(row->name, '/'));
    if (is_plausible && !row->name.ends_with("_BigO") && !row->name.ends_with("_RMS"))
      rows.push_back(std::move(*row));
  }
  if (rows.empty()) return std::nullopt;
  Results results = ResultsOfRows(std::move(rows), "Google Benchmark's console output");
  results.context.platform = platform;
  return results;
}

}  // namespace ladder::bench
