#include "bench/results/formats/outside/pytest.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/outside/case_rows.h"
#include "bench/results/formats/outside/csv_record.h"

namespace ladder::bench {

namespace {

// "test_sum/n:10" for "test_sum[10]". Only pytest's own id can stand for a list or an object.
std::string NameWithParameters(const Json& benchmark) {
  std::string name = benchmark.at("name");
  std::string arguments;
  const Json parameters = benchmark.value("params", Json());
  for (const auto& [key, value] : parameters.items()) {
    const std::string text = value.is_string() ? value.get<std::string>() : Dump(value);
    if (value.is_structured() || text.size() > 40 || text.starts_with("UNSERIALIZABLE"))
      return name;
    absl::StrAppend(&arguments, "/", ArgumentName(key), ":", text);
  }
  return arguments.empty() ? name : name.substr(0, name.find('[')) + arguments;
}

// "(1.0)" or "(>1000.0)", after a figure: how many times the best that is.
bool IsFactorOfBest(const std::string& word) {
  return word.starts_with('(') && word.find_first_not_of("()>.0123456789inf") == word.npos;
}

}  // namespace

Results ParsePytestJson(const Json& json) {
  std::vector<ScopedRow> rows;
  for (const Json& benchmark : json.at("benchmarks")) {
    const Json& stats = benchmark.at("stats");
    const double median = stats.at("median");
    const std::string whole = benchmark.value("fullname", "");
    rows.push_back({whole.substr(0, whole.rfind("::", whole.find('['))),
                    RowOfTime(NameWithParameters(benchmark), 1e9 * median)});
    // As for any median, from its quartiles.
    if (const double rounds = stats.value("rounds", 0.0);
        rounds > 2 && median > 0 && stats.value("iqr", 0.0) > 0)
      rows.back().row.standard_error =
          0.93 * stats["iqr"].get<double>() / median / std::sqrt(rounds);
  }
  return ResultsOfRows(WithNamesApart(std::move(rows)), "pytest-benchmark's JSON");
}

// Under "Name (time in us)   Min   Max …", whose headings are two blanks or more apart.
std::vector<CaseRow> PytestTableRows(const PrintedLines& lines) {
  std::vector<CaseRow> rows;
  std::vector<std::string> headings;
  std::string unit;
  for (const auto& [text, all_words] : lines) {
    if (text.starts_with("Name (time in ") && all_words.size() > 4) {
      unit = all_words[3].substr(0, all_words[3].size() - 1);
      headings = absl::StrSplit(text.substr(text.find(')') + 1), "  ", absl::SkipWhitespace());
      for (std::string& heading : headings) absl::StripAsciiWhitespace(&heading);
      continue;
    }
    if (all_words.empty()) headings.clear();
    std::vector<std::string> words = all_words;
    std::erase_if(words, IsFactorOfBest);
    constexpr std::array kBestFirst = {"Median", "Mean", "Min"};
    const auto best = std::ranges::find_first_of(kBestFirst, headings);
    if (best == kBestFirst.end() || words.size() <= headings.size()) continue;
    const auto figures = words.end() - std::ssize(headings);
    if (const auto time = PrintedNanoseconds(
            figures[std::ranges::find(headings, *best) - headings.begin()], unit))
      rows.push_back(RowOfTime(absl::StrJoin(words.begin(), figures, " "), *time));
  }
  return rows;
}

std::optional<Results> ParsePytestCsv(const CsvTable& table, const std::string& source) {
  std::vector<CaseRow> rows;
  const auto take = [&](const CsvRecord& record) {
    std::string arguments;
    for (const auto& [heading, text] : record.fields()) {
      if (absl::StartsWithIgnoreCase(heading, "param:") && !text.empty())
        absl::StrAppend(&arguments, "/", ArgumentName(heading.substr(6)), ":",
                        record.Argument(heading));
    }
    // Its name has the same parameters in brackets.
    std::string name = record.Text("name");
    if (!arguments.empty()) name = name.substr(0, name.find('[')) + arguments;
    rows.push_back(RowOfTime(name, 1e9 * record.Number("median")));
  };
  if (!ForEachRecord(table, {"name", "median", "iqr", "outliers", "rounds"}, source, take))
    return std::nullopt;
  return ResultsOfRows(std::move(rows), "pytest-benchmark's CSV");
}

}  // namespace ladder::bench
