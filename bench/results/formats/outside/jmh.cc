#include "bench/results/formats/outside/jmh.h"

#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/outside/case_rows.h"
#include "bench/results/formats/outside/csv_record.h"
#include "bench/results/metric.h"

namespace ladder::bench {
namespace {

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

Results ResultsOfScores(const std::vector<JmhScore>& scores, const std::string& format) {
  constexpr double kDeviationsInError = 3.3;
  std::map<std::string, std::set<std::string>> modes;
  for (const JmhScore& score : scores) modes[score.benchmark].insert(score.mode);
  std::vector<CaseRow> rows;
  for (const JmhScore& score : scores) {
    const std::string name = absl::StrCat(
        score.benchmark, modes[score.benchmark].size() > 1 ? "/" + score.mode : "", score.arguments,
        score.threads > 1 ? absl::StrCat("/threads:", score.threads) : "");
    if (score.counter.empty()) {
      rows.push_back(
          {.name = name, .aggregate = "", .real_ns = NanosecondsOf(score), .clock = Clock::kWall});
      if (score.error > 0 && score.score > 0)
        rows.back().standard_error = score.error / kDeviationsInError / score.score;
    } else if (!rows.empty() && rows.back().name == name && !score.unit.ends_with("s/op") &&
               !score.unit.starts_with("ops/")) {  // Those are percentiles, or one thread's share.
      rows.back().AddCounter(absl::StrReplaceAll(score.counter, {{"·", ""}}), score.score);
    }
  }
  return ResultsOfRows(std::move(rows), format);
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

}  // namespace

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
  return ResultsOfScores(scores, "JMH's JSON");
}

std::optional<Results> ParseJmhCsv(const CsvTable& table, const std::string& source) {
  std::vector<JmhScore> scores;
  const auto take = [&](const CsvRecord& record) { scores.push_back(ScoreOfRecord(record)); };
  if (!ForEachRecord(table, {"Benchmark", "Mode", "Score", "Unit"}, source, take))
    return std::nullopt;
  return ResultsOfScores(scores, "JMH's CSV");
}

}  // namespace ladder::bench
