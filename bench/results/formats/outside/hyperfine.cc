#include "bench/results/formats/outside/hyperfine.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "bench/results/formats/outside/case_rows.h"
#include "bench/results/formats/outside/csv_record.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"

namespace ladder::bench {
namespace {

struct HyperfineRun {
  std::string command;
  std::map<std::string, std::string> parameters{};
  std::vector<CaseRow> rows{};  // Without their names.
};

// The command with {name} in some of the places where `value` stands, those with fewest last.
std::vector<std::string> TemplatesOf(const std::string& command, const std::string& name,
                                     const std::string& value) {
  constexpr std::size_t kMostPlaces = 5;
  std::vector<std::size_t> places;
  for (std::size_t at = command.find(value);
       !value.empty() && at != command.npos && places.size() < kMostPlaces;
       at = command.find(value, at + value.size()))
    places.push_back(at);
  std::vector<std::string> templates;
  for (unsigned chosen = 1U << places.size(); chosen-- > 0;) {
    std::string& text = templates.emplace_back(command);
    for (std::size_t i = places.size(); i-- > 0;) {
      if (chosen >> i & 1) text.replace(places[i], value.size(), '{' + name + '}');
    }
  }
  return templates;
}

// A value may also stand in a command by chance, so each takes the template that most others fit.
void PutParametersBack(std::vector<HyperfineRun>& runs) {
  constexpr std::size_t kMostParameters = 16;
  std::set<std::string> names;
  for (const HyperfineRun& run : runs) {
    for (const auto& [name, value] : run.parameters) names.insert(name);
  }
  if (names.size() > kMostParameters) throw std::invalid_argument("it has over 16 parameters");
  for (const std::string& name : names) {
    const auto templates = [&](const HyperfineRun& run) {
      return TemplatesOf(run.command, name,
                         run.parameters.contains(name) ? run.parameters.at(name) : "");
    };
    std::map<std::string, int> uses;
    for (const HyperfineRun& run : runs) {
      for (const std::string& text : templates(run)) ++uses[text];
    }
    for (HyperfineRun& run : runs)
      run.command =
          std::ranges::max(templates(run), {}, [&](const std::string& text) { return uses[text]; });
  }
}

Results ResultsOfRuns(std::vector<HyperfineRun> runs, const std::string& format) {
  PutParametersBack(runs);
  std::vector<CaseRow> rows;
  for (HyperfineRun& run : runs) {
    for (const auto& [name, value] : run.parameters)
      absl::StrAppend(&run.command, "/", ArgumentName(name), ":", value);
    for (CaseRow& row : run.rows) {
      row.name = run.command;
      row.clock = Clock::kWall;
      rows.push_back(std::move(row));
    }
  }
  Results results = ResultsOfRows(std::move(rows), format);
  for (Series& series : results.series) series.starts_process = true;
  return results;
}

// How many runs there were is not said, and hyperfine makes two at least.
CaseRow RowOfMiddle(double seconds, double deviation) {
  return {.name = "",
          .aggregate = "",
          .repetition = 0,
          .real_ns = seconds * 1e9,
          .standard_error = seconds > 0 ? deviation / seconds / std::sqrt(2) : 0};
}

HyperfineRun RunFromJson(const Json& json) {
  const auto text = [](const Json& parameter) {
    const Json& value = parameter.contains("value") ? parameter["value"] : parameter;
    return value.is_string() ? value.get<std::string>() : Dump(value);
  };
  const auto number = [&](const char* key) {
    return json.value(key, Json()).is_null() ? 0 : json[key].get<double>();
  };
  HyperfineRun run{.command = json.at("command")};
  const Json parameters = json.value("parameters", Json::object());
  for (const auto& [name, value] : parameters.items()) run.parameters[name] = text(value);
  if (!json.value("parameter", Json()).is_null())
    run.parameters["parameter"] = text(json["parameter"]);
  const auto add = [&](double seconds) {
    run.rows.push_back({.name = "",
                        .aggregate = "",
                        .repetition = std::ssize(run.rows),
                        .real_ns = seconds * 1e9});
  };
  std::ranges::for_each(json.value("times", std::vector<double>()), add);
  Json codes = json.value("exit_codes", Json::array());
  for (const Json& measurement : json.value("measurements", Json::array())) {  // From version 2.
    add(measurement.at("time_wall_clock").at("value"));
    codes.push_back(measurement.value("exit_code", Json()));
    if (const Json peak = measurement.value("memory_peak_resident", Json()); peak.is_object())
      run.rows.back().AddCounter("max_bytes_used", peak.at("value"));
  }
  if (run.rows.empty())
    run.rows.push_back(
        RowOfMiddle(number(json.contains("median") ? "median" : "mean"), number("stddev")));
  // Only the mean is given.
  if (const double cpu = number("user") + number("system"); cpu > 0) run.rows[0].cpu_ns = cpu * 1e9;
  for (const double bytes : json.value("memory_usage_byte", std::vector<double>()))
    run.rows[0].AddCounter("max_bytes_used", bytes);
  const auto failures = std::ranges::count_if(codes, [](const Json& code) { return code != 0; });
  if (failures > 0) {
    run.rows[0].stop = {
        .reason = StopReason::kCrash,
        .detail = failures < std::ssize(codes) ? "some of its runs failed" : "all its runs failed"};
  }
  return run;
}

}  // namespace

Results ParseHyperfineJson(const Json& json) {
  std::vector<HyperfineRun> runs;
  for (const Json& result : json.at("results")) runs.push_back(RunFromJson(result));
  return ResultsOfRuns(std::move(runs), "hyperfine's JSON");
}

std::optional<Results> ParseHyperfineCsv(const CsvTable& table, const std::string& source) {
  std::vector<HyperfineRun> runs;
  const auto take = [&](const CsvRecord& record) {
    HyperfineRun& run = runs.emplace_back(HyperfineRun{.command = record.Text("command")});
    run.rows = {RowOfMiddle(record.Number(record.Has("median") ? "median" : "mean"),
                            record.NumberIfAny("stddev").value_or(0))};
    if (const double cpu =
            record.NumberIfAny("user").value_or(0) + record.NumberIfAny("system").value_or(0);
        cpu > 0)
      run.rows[0].cpu_ns = cpu * 1e9;
    for (const auto& [heading, text] : record.fields()) {
      if (absl::StartsWithIgnoreCase(heading, "parameter") && !text.empty())
        run.parameters[heading.substr(heading.find('_') + 1)] = record.Argument(heading);
    }
  };
  if (!ForEachRecord(table, {"command", "mean", "stddev", "user", "system"}, source, take))
    return std::nullopt;
  return ResultsOfRuns(std::move(runs), "hyperfine's CSV");
}

}  // namespace ladder::bench
