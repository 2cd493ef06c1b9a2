#include "bench/results/formats/outside/case_rows.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/results/benchmark_name.h"
#include "bench/support/arguments.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

// By each clock that the row has. None if it lacks the one that its case goes by.
Values TimesOf(const CaseRow& row, std::optional<Clock> asked) {
  const auto usable = [](std::optional<double> ns) { return ns > 0 && ns < 1e30 ? *ns : 0; };
  const bool by_cpu = !asked && row.cpu_ns;
  const double cpu = usable(row.cpu_ns);
  const double real = usable(row.real_ns);
  if ((by_cpu ? cpu : real) == 0) return {};
  Values times = {{Metric::kTime, by_cpu ? cpu : real}};
  if (cpu > 0) times.Add(Metric::kCpuTime, cpu);
  if (by_cpu && real > 0) times.Add(Metric::kWallTime, real);
  return times;
}

// The rows of one case.
class CaseRows {
 public:
  CaseRows(std::string name, std::optional<Clock> clock) : name_(std::move(name)) {
    const BenchmarkName read = ReadBenchmarkName(name_);
    point_.clock = clock ? clock : read.clock;
    point_.threads = read.threads;
  }

  const std::string& name() const { return name_; }

  // Two cases may share a name. Their rows then share a role too: repetition 0, say, or "mean".
  bool Takes(const CaseRow& row) const {
    const std::string role = RoleOf(row);
    return role.empty() || !roles_.contains(role);
  }

  void Add(const CaseRow& row) {
    roles_.insert(RoleOf(row));
    if (row.is_single_threaded) point_.threads = false;  // An argument was called "threads".
    if (row.stop) {
      if (!stop_ || IsFault(row.stop->reason)) stop_ = row.stop;
      return;
    }
    Values values = TimesOf(row, point_.clock);
    values.Add(row.others);
    if (!row.aggregate.value_or("").empty()) {
      aggregates_[*row.aggregate] = std::move(values);
      repetitions_ = std::max(2.0, row.iterations);
      return;
    }
    point_.standard_error = point_.values.Has(Metric::kTime) ? std::nullopt : row.standard_error;
    point_.values.Add(values);
    point_.interval = row.interval;
    point_.iterations = std::llround(std::clamp(row.iterations, 1.0, 1e18));
  }

  // As a point, or else as a stop. Repetitions that skipped take nothing from those that did not.
  void AddTo(Series& series, const Arguments& at) && {
    const Values& middle =
        aggregates_[aggregates_["median"].Has(Metric::kTime) ? "median" : "mean"];
    if (!point_.values.Has(Metric::kTime) && middle.Has(Metric::kTime)) {
      point_.values.Add(middle);
      if (aggregates_.contains("stddev")) {
        point_.standard_error = aggregates_["stddev"].Of(Metric::kTime).value_or(0) /
                                point_.time() / std::sqrt(repetitions_);
      }
    }
    if (point_.values.Has(Metric::kTime) && !(stop_ && IsFault(stop_->reason))) {
      series.points.emplace_back(std::move(point_)).at = at;
    } else {
      const Stop no_time = {.reason = StopReason::kDeclined, .detail = "it reports no time"};
      series.stops.emplace_back(stop_.value_or(no_time)).at = at;
    }
  }

 private:
  static std::string RoleOf(const CaseRow& row) {
    if (!row.aggregate.value_or("").empty()) return *row.aggregate;
    return row.repetition ? std::to_string(*row.repetition) : "";
  }

  std::string name_;
  Point point_;
  std::optional<Stop> stop_;
  std::set<std::string> roles_;
  std::map<std::string, Values> aggregates_;
  double repetitions_ = 2;
};

// The series of a case, with no points yet, and the case's arguments: the numbers in "1024",
// "rows:1024" or "n=1024", but for Google Benchmark's own settings.
std::pair<Series, Arguments> FamilyOf(const std::string& name) {
  Series series{.id = {.approach = ""}, .parameters = {}, .name_parts = absl::StrSplit(name, '/')};
  Arguments at;
  std::vector<std::string> words;
  const std::size_t first_setting = series.name_parts.size() - ReadBenchmarkName(name).settings;
  for (std::string& part : series.name_parts) {
    const std::string label = part.substr(0, part.find_first_of(":=") + 1);
    std::int64_t number = 0;
    if (words.empty() || words.size() + at.size() >= first_setting ||
        !absl::SimpleAtoi(part.substr(label.size()), &number) ||
        part != absl::StrCat(label, number)) {
      words.push_back(part);
      continue;
    }
    series.parameters.push_back({.name = label.empty() ? "n" : label.substr(0, label.size() - 1),
                                 .place = words.size() + at.size()});
    at.push_back(number);
    part = label;
  }
  series.id.approach = absl::StrJoin(words, "/");
  return {std::move(series), std::move(at)};
}

std::vector<Series> InFamilies(std::vector<CaseRows> cases) {
  std::vector<Series> families;
  std::map<std::string, std::size_t> places;  // By the name of the case whose arguments are all 0.
  for (CaseRows& rows : cases) {
    auto [family, at] = FamilyOf(rows.name());
    const auto [entry, is_new] =
        places.try_emplace(family.CaseName(Arguments(at.size())), families.size());
    if (is_new) families.push_back(std::move(family));
    std::move(rows).AddTo(families[entry->second], at);
  }
  for (Series& family : families) std::ranges::sort(family.points, {}, &Point::at);
  return families;
}

// A case may be called "a_mean" too, but then it has no "a_stddev" beside it.
void FindAggregatesByName(std::vector<CaseRow>& rows) {
  std::set<std::string> names;
  for (const CaseRow& row : rows) {
    if (!row.aggregate) names.insert(row.name);
  }
  static const std::set<std::string> aggregates = {"mean", "median", "stddev", "cv", "min", "max"};
  for (CaseRow& row : rows) {
    const std::string stem = row.name.substr(0, row.name.rfind('_'));
    if (row.aggregate || stem == row.name ||
        !aggregates.contains(row.name.substr(stem.size() + 1)) || !names.contains(stem + "_mean") ||
        !names.contains(stem + "_stddev"))
      continue;
    row.aggregate = row.name.substr(stem.size() + 1);
    row.name = stem;
    row.iterations = 2;  // Before version 1.5 they were those of one repetition.
  }
}

}  // namespace

void CaseRow::AddCounter(const std::string& counter, double value) {
  if (!std::isfinite(value) || value < 0) return;
  if (counter == "max_bytes_used") {
    others.Add(Metric::kHeap, value);
  } else if (counter == "ladder_resident_bytes") {
    others.Add(Metric::kResident, value);
  } else if (counter == "allocs_per_iter") {
    others.Add(Metric::kAllocations, value);
  } else {
    others.AddCounter(counter, value);
  }
}

std::vector<Series> SeriesOfRows(std::vector<CaseRow> rows) {
  FindAggregatesByName(rows);
  std::vector<CaseRows> cases;
  std::map<std::string, std::vector<std::size_t>> copies;
  for (const CaseRow& row : rows) {
    std::vector<std::size_t>& same_name = copies[row.name];
    if (same_name.empty() || !cases[same_name.back()].Takes(row)) {
      same_name.push_back(cases.size());
      cases.emplace_back(NameOfCopy(row.name, static_cast<int>(same_name.size())), row.clock);
    }
    cases[same_name.back()].Add(row);
  }
  return InFamilies(std::move(cases));
}

double NanosecondsIn(const std::string& unit) {
  static const std::map<std::string, double> units = {
      {"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
  if (units.contains(unit)) return units.at(unit);
  throw std::invalid_argument('"' + OneLine(unit, 40) + "\" is not a unit of time");
}

std::string ArgumentName(const std::string& name) {
  return ReadBenchmarkName("case/" + name + ":1").settings > 0 ? name + "_" : name;
}

Results ResultsOfRows(std::vector<CaseRow> rows, const std::string& format) {
  return {.series = SeriesOfRows(std::move(rows)), .origins = {{.format = format}}};
}

}  // namespace ladder::bench
