#include "bench/results/formats/timing_table.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/csv_table.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

struct ValueColumn {
  std::size_t index;
  std::string title;  // Empty where the heading names only the metric.
  Metric metric = Metric::kTime;
  double scale = 0;  // To nanoseconds, bytes or steps; 0 if the unit is not given.
};

struct CsvLayout {
  std::size_t size = 0;
  std::string size_name = "n";
  std::vector<std::size_t> labels{};
  std::vector<ValueColumn> values{};
};

// "Time (ms)", "heap_bytes" and "quicksort" each say more or less.
ValueColumn ReadHeading(std::size_t index, const std::string& heading) {
  static const std::map<std::string, std::pair<Metric, double>> known = {
      {"time", {Metric::kTime, 0}},      {"ns", {Metric::kTime, 1}},
      {"us", {Metric::kTime, 1e3}},      {"µs", {Metric::kTime, 1e3}},
      {"ms", {Metric::kTime, 1e6}},      {"s", {Metric::kTime, 1e9}},
      {"seconds", {Metric::kTime, 1e9}}, {"heap", {Metric::kHeap, 0}},
      {"memory", {Metric::kHeap, 0}},    {"bytes", {Metric::kHeap, 1}},
      {"kib", {Metric::kHeap, 0x1p10}},  {"mib", {Metric::kHeap, 0x1p20}},
      {"stack", {Metric::kStack, 0}},    {"work", {Metric::kWork, 1}},
      {"steps", {Metric::kWork, 1}}};
  ValueColumn column{.index = index, .title = ""};
  const std::vector<std::string> words = absl::StrSplit(
      absl::AsciiStrToLower(heading), absl::ByAnyChar(" _-/()[]"), absl::SkipEmpty());
  for (const std::string& word : words) {
    const auto found = known.find(word);
    if (found == known.end()) {
      column.title = heading;
      continue;
    }
    if (column.metric != Metric::kStack) column.metric = found->second.first;
    column.scale = std::max(column.scale, found->second.second);
  }
  return column;
}

// The results.csv that `run` writes has many numbers that are no metrics.
std::optional<CsvLayout> OurLayout(const std::vector<std::string>& headings) {
  const std::vector<std::string> ours = {"size",      "problem",    "approach",    "shape",
                                         "median_ns", "heap_bytes", "stack_bytes", "work"};
  std::vector<std::size_t> at;
  for (const std::string& heading : ours) {
    at.push_back(std::ranges::find(headings, heading) - headings.begin());
    if (at.back() == headings.size()) return std::nullopt;
  }
  return CsvLayout{at[0],
                   "n",
                   {at[1], at[2], at[3]},
                   {{at[4], "", Metric::kTime, 1},
                    {at[5], "", Metric::kHeap, 1},
                    {at[6], "", Metric::kStack, 1},
                    {at[7], "", Metric::kWork, 1}}};
}

std::vector<std::size_t> NumbersIn(const CsvTable& table, const CsvRow& row) {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < row.fields.size(); ++i) {
    if (table.Number(row.fields[i])) columns.push_back(i);
  }
  return columns;
}

// The first row with two numbers shows the layout. Rows just above it that have a number, where a
// heading would not, are data with something wrong.
std::size_t FirstDataRow(const CsvTable& table, std::size_t sound) {
  const std::size_t size_column = NumbersIn(table, table.rows[sound]).front();
  std::size_t first = sound;
  for (; first > 0; --first) {
    const std::vector<std::size_t> numbers = NumbersIn(table, table.rows[first - 1]);
    const bool under_heading =
        first > 1 && table.rows[first - 2].fields.size() >= table.rows[sound].fields.size() &&
        !table.rows[first - 2].fields[size_column].empty() &&
        !table.rows[first - 2].fields.back().empty();
    if (numbers.empty() || table.rows[first - 1].fields.size() < 2 ||
        (numbers.front() != size_column && !under_heading))
      break;
  }
  return first;
}

CsvLayout LayoutOf(const CsvTable& table, const CsvRow& first, std::vector<std::string> headings) {
  headings.resize(std::max(headings.size(), first.fields.size()));
  if (const std::optional<CsvLayout> ours = OurLayout(headings)) return *ours;
  const std::vector<std::size_t> numbers = NumbersIn(table, first);
  CsvLayout layout{.size = numbers.front()};
  for (const std::size_t i : numbers) {
    const std::string heading = absl::AsciiStrToLower(headings[i]);
    if (heading == "n" || heading == "size") layout.size = i;
  }
  if (!headings[layout.size].empty()) layout.size_name = headings[layout.size];
  for (std::size_t i = 0; i < headings.size(); ++i) {
    if (i == layout.size) continue;
    if (i < first.fields.size() && !first.fields[i].empty() && !table.Number(first.fields[i])) {
      layout.labels.push_back(i);
      continue;
    }
    ValueColumn column = ReadHeading(i, headings[i]);
    const auto is_taken = [&](const ValueColumn& other) {
      return other.metric == column.metric &&
             (column.title.empty() || absl::EqualsIgnoreCase(other.title, column.title));
    };
    if (std::ranges::any_of(layout.values, is_taken)) column.title = headings[i];
    if (std::ranges::any_of(layout.values, is_taken)) column.title = absl::StrCat("column ", i + 1);
    layout.values.push_back(column);
  }
  return layout;
}

double NumberAt(const CsvTable& table, const CsvRow& row, std::size_t column) {
  const std::optional<double> number = table.Number(row.fields[column]);
  if (number >= 0) return *number;
  throw std::invalid_argument(absl::StrCat("column ", column + 1, ": \"",
                                           OneLine(row.fields[column], 40),
                                           "\" is not a number from 0 up"));
}

void AddPoints(const std::map<double, Values>& by_size, Series& series) {
  const bool whole = std::ranges::all_of(by_size, [](const auto& each) {
    return each.first == std::floor(each.first) && each.first < 0x1p62;
  });
  for (const auto& [size, values] : by_size) {
    if (!whole) series.parameters.front().levels.push_back(size);
    series.points.push_back({{whole ? std::llround(size) : std::ssize(series.points)}, values});
  }
}

}  // namespace

Results ParseTimingTable(const std::string& text, const std::string& source) {
  std::string place = source;
  try {
    const CsvTable table = ParseCsv(text);
    std::size_t sound = 0;
    for (; sound < table.rows.size(); ++sound) {
      place = absl::StrCat(source, ", line ", table.rows[sound].line);
      if (NumbersIn(table, table.rows[sound]).size() >= 2) break;
    }
    place = source;
    if (sound == table.rows.size())
      throw std::invalid_argument(
          "it is neither JSON nor a CSV with a size and a value in each row, such as \"1000,2.5\"");
    const std::size_t first = FirstDataRow(table, sound);
    const std::vector<std::string> headings =
        first > 0 ? table.rows[first - 1].fields : std::vector<std::string>();
    const CsvLayout layout = LayoutOf(table, table.rows[sound], headings);
    const std::size_t width = std::max(headings.size(), table.rows[sound].fields.size());
    Results results;
    std::vector<std::map<double, Values>> by_size;  // For each series.
    std::map<std::string, std::size_t> index;
    for (CsvRow row : std::span(table.rows).subspan(first)) {
      place = absl::StrCat(source, ", line ", row.line);
      while (row.fields.size() > width && row.fields.back().empty()) row.fields.pop_back();
      if (row.fields.size() > width)
        throw std::invalid_argument(
            absl::StrCat("it has ", row.fields.size(), " fields, and the table ", width));
      row.fields.resize(width);
      if (row.fields == headings) continue;
      for (const ValueColumn& column : layout.values) {
        if (row.fields[column.index].empty()) continue;
        std::vector<std::string> parts;
        parts.reserve(layout.labels.size() + 1);
        for (const std::size_t label : layout.labels) parts.push_back(row.fields[label]);
        if (!column.title.empty()) parts.push_back(column.title);
        const std::string name = parts.empty() ? "values" : absl::StrJoin(parts, "/");
        const auto [entry, is_new] = index.try_emplace(absl::AsciiStrToLower(name), index.size());
        if (is_new) {
          results.series.push_back({.id = {.approach = name}, .parameters = {{layout.size_name}}});
          by_size.emplace_back();
        }
        if (column.scale == 0) results.series[entry->second].without_unit.insert(column.metric);
        Values& values = by_size[entry->second][NumberAt(table, row, layout.size)];
        values.Add(column.metric, NumberAt(table, row, column.index) * std::max(1.0, column.scale));
      }
    }
    for (std::size_t i = 0; i < by_size.size(); ++i) AddPoints(by_size[i], results.series[i]);
    return results;
  } catch (const std::invalid_argument& error) {
    throw UsageError(place + ": " + error.what());
  }
}

}  // namespace ladder::bench
