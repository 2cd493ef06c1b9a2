#include "bench/results/formats/outside/nanobench.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/outside/csv_record.h"

namespace ladder::bench {
namespace {

// `error` is the median distance of its epochs from their median, as a share of that.
CaseRow RowOfNanobench(std::string name, double size, double nanoseconds, double error) {
  constexpr double kStandardErrorOfElevenEpochs = 0.56;
  if (size > 0 && size < 1e18) absl::StrAppend(&name, "/", std::llround(size));
  CaseRow row = RowOfTime(std::move(name), nanoseconds);
  if (error > 0 && error < 100) row.standard_error = kStandardErrorOfElevenEpochs * error;
  return row;
}

// The last may hold bars itself.
std::vector<std::string> CellsBetweenBars(const std::string& line, std::size_t most) {
  std::vector<std::string> cells =
      absl::StrSplit(line.substr(line.find('|') + 1), absl::MaxSplits('|', most - 1));
  for (std::string& cell : cells) absl::StripAsciiWhitespace(&cell);
  return cells;
}

}  // namespace

// "| complexityN | ns/op | op/s | err% | … | title", and rows that end in "| `name`".
std::vector<CaseRow> NanobenchTableRows(const PrintedLines& lines) {
  constexpr std::size_t kMostColumns = 20;
  std::vector<ScopedRow> rows;
  std::vector<std::string> headings;
  std::size_t error = 0;  // The time is two columns before it.
  for (const auto& [text, words] : lines) {
    if (words.empty() || !words[0].starts_with('|')) continue;
    if (const auto cells = CellsBetweenBars(text, kMostColumns);
        std::ranges::count(cells, "err%") > 0) {
      error = std::ranges::find(cells, "err%") - cells.begin();
      headings = cells;
      continue;
    }
    if (error < 2) continue;
    const std::vector<std::string> cells = CellsBetweenBars(text, headings.size());
    const std::size_t first = cells.back().find('`') + 1;
    const std::size_t last =
        std::min(cells.back().find("` ("), cells.back().rfind('`'));  // A remark may follow.
    if (cells.size() < headings.size() || first == 0 || last < first) continue;
    const std::string name = cells.back().substr(first, last - first);
    const std::string& unit = headings[error - 2];
    const std::optional<double> time =
        PrintedNanoseconds(cells[error - 2], unit.substr(0, unit.find('/')));
    const bool has_size = error > 2 && headings[error - 3] == "complexityN";
    rows.push_back(
        {headings.back(),
         RowOfNanobench(
             name, has_size ? PrintedNumber(cells[error - 3]).value_or(0) : 0, time.value_or(0),
             PrintedNumber(cells[error].substr(0, cells[error].find('%'))).value_or(0) / 100)});
  }
  return WithNamesApart(std::move(rows));
}

Results ParseNanobenchJson(const Json& json) {
  std::vector<ScopedRow> rows;
  for (const Json& result : json.at("results")) {
    const auto number = [&](const char* key, double otherwise) {
      return result.value(key, Json()).is_number() ? result[key].get<double>() : otherwise;
    };
    rows.push_back({result.value("title", ""),
                    RowOfNanobench(result.at("name"), number("complexityN", 0),
                                   1e9 * number("median(elapsed)", 0) / number("batch", 1),
                                   number("medianAbsolutePercentError(elapsed)", 0))});
  }
  return ResultsOfRows(WithNamesApart(std::move(rows)), "nanobench's JSON");
}

std::optional<Results> ParseNanobenchCsv(const CsvTable& table, const std::string& source) {
  std::vector<ScopedRow> rows;
  const auto take = [&](const CsvRecord& record) {
    // It writes numbers as C++ does, whatever parts its fields.
    const auto number = [&](const char* heading) {
      double value = 0;
      return absl::SimpleAtod(record.Text(heading), &value) ? value : record.Number(heading);
    };
    rows.push_back({record.Text("title"),
                    RowOfNanobench(record.Text("name"), 0,
                                   1e9 * number("elapsed") / number("batch"), number("error %"))});
  };
  if (!ForEachRecord(table, {"name", "batch", "elapsed", "error %"}, source, take))
    return std::nullopt;
  return ResultsOfRows(WithNamesApart(std::move(rows)), "nanobench's CSV");
}

}  // namespace ladder::bench
