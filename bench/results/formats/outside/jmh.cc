#include "bench/results/formats/outside/jmh.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/outside/case_rows.h"
#include "bench/results/formats/outside/csv_record.h"
#include "bench/results/metric.h"

namespace ladder::bench {
namespace {

constexpr std::array kJmhModes = {"thrpt", "avgt", "sample", "ss"};

struct JmhScore {
  std::string benchmark;
  std::string counter{};  // Empty for the time itself.
  std::string mode{};
  double threads = 1;
  std::string arguments{};  // "/size:100"
  double score = 0;
  double error = 0;  // Half of an interval of 99.9%.
  std::string unit{};
};

double NanosecondsOf(const JmhScore& score) {
  const auto scale = [](const std::string& unit) {
    static const std::map<std::string, double> longer = {
        {"min", 6e10}, {"hr", 3.6e12}, {"day", 8.64e13}};
    return longer.contains(unit) ? longer.at(unit) : NanosecondsIn(unit);
  };
  const std::string& unit = score.unit;
  if (!unit.starts_with("ops/")) return score.score * scale(unit.substr(0, unit.find("/op")));
  // A rate is that of all the threads together, and a time that of each.
  return score.score > 0 ? score.threads * scale(unit.substr(4)) / score.score : 0;
}

std::vector<CaseRow> RowsOfScores(const std::vector<JmhScore>& scores) {
  constexpr double kDeviationsInError = 3.3;
  std::map<std::string, std::set<std::string>> modes;
  for (const JmhScore& score : scores) modes[score.benchmark].insert(score.mode);
  std::vector<CaseRow> rows;
  for (const JmhScore& score : scores) {
    const std::string name = absl::StrCat(
        score.benchmark, modes[score.benchmark].size() > 1 ? "/" + score.mode : "", score.arguments,
        score.threads > 1 ? absl::StrCat("/threads:", score.threads) : "");
    if (score.counter.empty()) {
      rows.push_back(RowOfTime(name, NanosecondsOf(score)));
      if (score.error > 0 && score.score > 0)
        rows.back().standard_error = score.error / kDeviationsInError / score.score;
    } else if (!rows.empty() && rows.back().name == name && !score.unit.ends_with("s/op") &&
               !score.unit.starts_with("ops/")) {  // Those are percentiles, or one thread's share.
      rows.back().AddCounter(absl::StrReplaceAll(score.counter, {{"·", ""}}), score.score);
    }
  }
  return rows;
}

JmhScore ScoreOfRecord(const CsvRecord& record) {
  // JMH writes the locale's decimal mark, and never groups digits.
  const auto number = [&](const std::string& heading) {
    double value = 0;
    if (!absl::SimpleAtod(absl::StrReplaceAll(record.Text(heading), {{",", "."}}), &value))
      value = record.Number(heading);
    return std::isfinite(value) ? value : 0;
  };
  const std::pair<std::string, std::string> name =
      absl::StrSplit(record.Text("Benchmark"), absl::MaxSplits(':', 1));
  JmhScore score = {.benchmark = name.first,
                    .counter = name.second,
                    .mode = record.Text("Mode"),
                    .threads = record.NumberIfAny("Threads").value_or(1),
                    .score = number("Score"),
                    .unit = record.Text("Unit")};
  for (const auto& [heading, text] : record.fields()) {
    if (absl::StrContains(heading, "Error (") && !text.empty()) score.error = number(heading);
    if (absl::StartsWithIgnoreCase(heading, "Param: ") && !text.empty())
      absl::StrAppend(&score.arguments, "/", ArgumentName(heading.substr(7)), ":",
                      record.Argument(heading));
  }
  if (score.counter.empty()) NanosecondsOf(score);  // So that a bad unit is given its line.
  return score;
}

// "Bench.sum   100   avgt   5   12.3 ± 0.4   ns/op". The count and the error may be missing, a
// console may spoil the sign between, and a score that is too small for its unit is given as "≈
// 10⁻⁴".
std::optional<JmhScore> ScoreOfLine(const PrintedLine& line,
                                    const std::vector<std::string>& parameters) {
  const std::vector<std::string>& words = line.words;
  if (words.size() < parameters.size() + 4) return std::nullopt;
  const auto mode = std::ranges::find_first_of(words.begin() + 1 + std::ssize(parameters),
                                               words.end(), kJmhModes.begin(), kJmhModes.end());
  if (words.end() - mode < 3) return std::nullopt;
  const std::pair<std::string, std::string> name =
      absl::StrSplit(words[0], absl::MaxSplits(':', 1));
  JmhScore score = {
      .benchmark = name.first, .counter = name.second, .mode = *mode, .unit = words.back()};

  std::vector<std::string> values(words.begin() + 1, mode);
  if (values.size() > parameters.size())  // One has a blank in it.
    values = absl::StrSplit(line.text.substr(line.text.find(words[0]) + words[0].size()), "  ",
                            absl::SkipWhitespace());
  for (std::size_t i = 0; i < parameters.size() && i < values.size(); ++i) {
    absl::StripAsciiWhitespace(&values[i]);
    if (values[i] != "N/A")
      absl::StrAppend(&score.arguments, "/", ArgumentName(parameters[i]), ":", values[i]);
  }

  std::vector<double> numbers;
  bool has_sign = false;
  const std::string figures =
      absl::StrReplaceAll(absl::StrJoin(mode + 1, words.end() - 1, " "),
                          {{"±", " ± "}, {"?", " ± "}, {"\uFFFD", " ± "}, {",", "."}});
  for (const absl::string_view word : absl::StrSplit(figures, ' ', absl::SkipEmpty())) {
    const bool is_number = absl::SimpleAtod(word, &numbers.emplace_back());
    if (!is_number) numbers.pop_back();
    has_sign |= !is_number;
  }
  if (numbers.empty() || (has_sign && numbers.size() < 2)) return score;
  const bool has_error = has_sign || numbers.size() > 2;
  score.score = numbers.end()[has_error ? -2 : -1];
  score.error = has_error ? numbers.back() : 0;
  return score;
}

}  // namespace

std::vector<CaseRow> JmhTableRows(const PrintedLines& lines) {
  std::vector<JmhScore> scores;
  std::optional<std::vector<std::string>> parameters;  // Once the table has begun.
  for (const PrintedLine& line : lines) {
    const auto has = [&](const char* word) { return std::ranges::count(line.words, word) > 0; };
    if (has("Benchmark") && has("Mode") && has("Score") && has("Units")) {
      parameters.emplace();
      for (const std::string& word : line.words) {
        if (word.starts_with('(')) parameters->push_back(word.substr(1, word.size() - 2));
      }
    } else if (parameters) {
      PrintedLine row = line;  // A build tool may put a mark before it, such as "[info]".
      if (!row.words.empty() && row.words[0].starts_with('[')) row.words.erase(row.words.begin());
      if (const std::optional<JmhScore> score = ScoreOfLine(row, *parameters))
        scores.push_back(*score);
    }
  }
  return RowsOfScores(scores);
}

Results ParseJmhJson(const Json& json) {
  std::vector<JmhScore> scores;
  for (const Json& result : json) {
    JmhScore score = {.benchmark = result.at("benchmark"),
                      .mode = result.value("mode", ""),
                      .threads = result.value("threads", 1.0)};
    const Json parameters = result.value("params", Json::object());
    for (const auto& [name, value] : parameters.items())
      absl::StrAppend(&score.arguments, "/", ArgumentName(name), ":", value.get<std::string>());
    const auto add = [&](const std::string& counter, const Json& metric) {
      const auto number = [&](const char* key) {
        return metric.value(key, Json()).is_number() ? metric[key].get<double>() : 0;
      };
      score.counter = counter;
      score.score = number("score");
      score.error = number("scoreError");
      score.unit = metric.at("scoreUnit");
      scores.push_back(score);
    };
    add("", result.at("primaryMetric"));
    const Json others = result.value("secondaryMetrics", Json::object());
    for (const auto& [name, metric] : others.items()) add(name, metric);
  }
  return ResultsOfRows(RowsOfScores(scores), "JMH's JSON");
}

std::optional<Results> ParseJmhCsv(const CsvTable& table, const std::string& source) {
  std::vector<JmhScore> scores;
  const auto take = [&](const CsvRecord& record) { scores.push_back(ScoreOfRecord(record)); };
  if (!ForEachRecord(table, {"Benchmark", "Mode", "Score", "Unit"}, source, take))
    return std::nullopt;
  return ResultsOfRows(RowsOfScores(scores), "JMH's CSV");
}

}  // namespace ladder::bench
