#include "bench/report/text/summary.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/race/noise.h"
#include "bench/analyze/race/ranking.h"
#include "bench/analyze/race/spread.h"
#include "bench/report/printable.h"
#include "bench/report/text/advice.h"
#include "bench/report/text/change_text.h"
#include "bench/report/text/scaling.h"
#include "bench/results/catalogue.h"
#include "bench/support/quantile.h"
#include "bench/support/units.h"
#include "ladder/claim.h"

namespace ladder::bench {
namespace {

constexpr const char* kNoValue = "-";

std::string Percent(double share) {
  return absl::StrFormat("%.*f%%", share < 0.0995 ? 1 : 0, 100 * share);
}

// The largest point that is not past `size`, or else the smallest.
const Point& NearestBelow(const Entrant& series, std::int64_t size) {
  const auto above = std::ranges::upper_bound(series.points, size, {}, &Point::size);
  return above == series.points.begin() ? *above : above[-1];
}

std::string StopCell(const Entrant& series) {
  const Stop* const stop = series.stop();
  if (stop == nullptr) return "";
  if (stop->cause != StopCause::kApproach) return std::string(CauseName(stop->cause));
  const std::string reason(ReasonName(stop->reason));
  return series.HasFault() ? absl::AsciiStrToUpper(reason) : reason;
}

// A column, and its cell for a series that has a point to show.
struct SummaryColumn {
  Column column;
  std::function<std::string(const Entrant&, const Point&)> cell;
};

std::vector<SummaryColumn> ColumnsOfSummary(const Race& race) {
  constexpr std::size_t kMostCounterColumns = 3;
  std::vector<SummaryColumn> columns;
  const auto add = [&](const char* heading, Metric metric) {
    columns.push_back({{heading, true}, [metric](const Entrant& series, const Point& point) {
                         return ValueCell(series, point, metric);
                       }});
  };
  const bool has_size = !race.parameter().name.empty();
  const bool is_ours = !race.problem->is_inferred;
  if (has_size)
    columns.push_back({{race.parameter().name, true}, [](const Entrant&, const Point& point) {
                         return FormatCount(point.size());
                       }});
  if (is_ours || race.Has(Metric::kTime)) {
    add("time", Metric::kTime);
    columns.push_back({{"spread", true}, [](const Entrant&, const Point& point) {
                         return point.interval || point.values.Samples(Metric::kTime).size() > 1
                                    ? Percent(TimeSpread(point).Relative())
                                    : kNoValue;
                       }});
  }
  const bool is_metered = is_ours && !IsJudgedByTime(race);
  if (is_metered || race.Has(Metric::kHeap)) add("heap", Metric::kHeap);
  if (is_metered || race.Has(Metric::kStack)) add("stack", Metric::kStack);
  if (race.Has(Metric::kResident)) add("resident", Metric::kResident);
  if (!is_ours && race.Has(Metric::kWork)) add("work", Metric::kWork);
  for (std::size_t count = 0; const std::string_view name : race.Counters()) {
    if (++count > kMostCounterColumns) break;
    columns.push_back({{std::string(name), true}, [name](const Entrant&, const Point& point) {
                         return CounterCell(point, name);
                       }});
  }
  if (has_size)
    columns.push_back({{"reached", true}, [](const Entrant& series, const Point&) {
                         return FormatCount(series.points.back().size());
                       }});
  return columns;
}

std::string StopSentence(const Race& race, const Entrant& series) {
  const std::string where = race.problem->Phrase(series.stopped_at);
  const Stop& stop = *series.stop();
  if (stop.cause == StopCause::kGenerator) return absl::StrCat("At ", where, ", ", stop.detail);
  return absl::StrCat(series.Name(), " stopped",
                      race.parameter().name.empty() ? "" : " at " + where, " (", ReasonPhrase(stop),
                      ")", stop.detail.empty() ? "" : ": ", stop.detail);
}

// Most sweeps climb until time runs out, and the row says as much.
bool IsRoutineStop(const Entrant& series) {
  return series.stop()->reason == StopReason::kTime &&
         series.stop()->cause != StopCause::kGenerator && !series.points.empty();
}

// Each run of neighbouring unchecked sizes: "50", or "200 to 1,000".
std::vector<std::string> UncheckedRanges(const Entrant& series) {
  std::vector<std::string> ranges;
  std::string first;  // Of the run in progress, if there is one.
  for (const Point& point : series.points) {
    const std::string size = FormatCount(point.size());
    if (!point.checked_against.empty()) {
      first.clear();
    } else if (first.empty()) {
      first = size;
      ranges.push_back(size);
    } else {
      ranges.back() = absl::StrCat(first, " to ", size);
    }
  }
  return ranges;
}

// What the columns of heap and stack do not tell.
void AddMemoryNotes(const Race& race, const Entrant& series, std::int64_t size,
                    std::vector<std::string>& notes) {
  if (series.points.empty()) return;
  if (std::ranges::any_of(series.points, &Point::threads)) {
    notes.push_back(series.Name() +
                    " uses threads. Their heap and work are counted, but their stacks are unknown, "
                    "so it cannot be called the leanest");
  }
  const Point& shown = NearestBelow(series, size);
  if (const std::optional<double> bytes = shown.values.Of(Metric::kStatic)) {
    notes.push_back(absl::StrCat(series.Name(), " also touches ", FormatBytes(*bytes),
                                 " of static storage at ", race.Phrase(shown.size())));
  }
}

}  // namespace

std::string ValueCell(const Series& series, const Point& point, Metric metric) {
  const std::optional<double> value = point.values.Of(metric);
  return value ? FormatValue(*value, series.UnitFor(metric)) : "unknown";
}

std::string CounterCell(const Point& point, std::string_view name) {
  const auto found = point.values.counters().find(std::string(name));
  if (found == point.values.counters().end()) return "unknown";
  const double value = Median(found->second);
  return value < 1e7 ? FormatValue(value, Unit::kCount) : RoughCount(value);
}

std::string ClaimCell(const Entrant& entrant, Metric metric) {
  const std::optional<Formula> claim = entrant.approach->ClaimOn(entrant.id.shape, metric);
  return claim ? ToString(*claim) : "-";
}

Summary Summarize(const Race& race) {
  Summary summary;
  summary.advice = AdviceOn(race);
  const std::int64_t size = TellingSize(race).value_or(race.parameter().usual);
  const std::vector<SummaryColumn> columns = ColumnsOfSummary(race);
  summary.columns = {{EntrantHeading(race)}};
  for (const SummaryColumn& each : columns) summary.columns.push_back(each.column);
  summary.columns.push_back({"stop"});
  for (const Entrant& series : race.entrants) {
    std::vector<std::string>& cells = summary.rows.emplace_back().cells = {series.Name()};
    for (const SummaryColumn& each : columns)
      cells.push_back(series.points.empty() ? kNoValue
                                            : each.cell(series, NearestBelow(series, size)));
    cells.push_back(StopCell(series));
    summary.rows.back().fails = series.HasFault();
    if (series.stop() != nullptr && !IsRoutineStop(series)) {
      std::vector<std::string>& list =
          IsFault(series.stop()->reason) ? summary.faults : summary.notes;
      const std::string sentence = StopSentence(race, series);
      if (std::ranges::count(list, sentence) == 0) list.push_back(sentence);
    }
  }
  if (race.problem->is_inferred) return summary;
  for (const Entrant& series : race.entrants) {
    AddMemoryNotes(race, series, size, summary.notes);
    const std::vector<std::string> ranges = UncheckedRanges(series);
    if (ranges.empty()) continue;
    summary.notes.push_back(absl::StrCat("Unchecked, for want of a second answer: ", series.Name(),
                                         " at ", race.parameter().name, " = ", Listed(ranges)));
  }
  std::ranges::move(StartupNotes(race), std::back_inserter(summary.notes));
  return summary;
}

std::vector<std::string> StartupNotes(const Race& race) {
  std::vector<std::string> notes;
  for (const Entrant& series : race.entrants) {
    if (!series.approach->startup_ns || series.points.empty()) continue;
    notes.push_back(absl::StrCat("The time of ", series.Name(),
                                 " includes reading the input and a start-up of ",
                                 FormatNanoseconds(*series.approach->startup_ns),
                                 "; resident is the peak memory of its whole process"));
  }
  return notes;
}

std::string TitleOf(const Race& race) { return race.problem->name + " / " + race.Label(); }

std::string ShapeSummary(const Race& race) {
  const ShapeInfo* shape = FindNamed(race.problem->shapes, race.shape);
  return shape == nullptr ? "your own input" : shape->summary;
}

std::string ReasonPhrase(const Stop& stop) {
  if (stop.cause == StopCause::kBudget) return "out of budget";
  if (stop.cause == StopCause::kInterrupt) return "interrupted";
  if (stop.cause == StopCause::kGenerator) return "no input";
  const StopReason reason = stop.reason;
  std::string name(ReasonName(reason));
  if (reason == StopReason::kWrong) return name + " answer";
  if (reason == StopReason::kDeclined || reason == StopReason::kCrash) return name;
  return name + " limit";
}

std::string PlatformPhrase(const Platform& platform) {
  std::vector<std::string> parts = {platform.cpu, platform.vector_target, platform.compiler,
                                    platform.flags};
  std::erase(parts, "");
  parts.insert(parts.end(), platform.runs.begin(), platform.runs.end());
  return absl::StrJoin(parts, " · ");
}

std::string NoiseWarning(const Results& results) {
  const Noise noise = NoiseOf(results);
  std::vector<std::string> signs;
  if (noise.wide_share) {
    signs.push_back(absl::StrCat(Percent(*noise.wide_share),
                                 " of the times are uncertain by more than ",
                                 Percent(kUncertainty)));
  }
  if (noise.waiting_share) {
    signs.push_back(Percent(*noise.waiting_share) +
                    " of the cases took much more wall time than CPU time");
  }
  if (noise.load) {
    signs.push_back(absl::StrFormat("the load average was %.1f on %s", *noise.load,
                                    Counted(results.context.platform.num_cpus, "CPU")));
  }
  if (noise.frequency_scaling) signs.emplace_back("CPU frequency scaling is on");
  if (signs.empty()) return "";
  const bool has_heap = std::ranges::any_of(
      results.series, [](const Series& series) { return series.Has(Metric::kHeap); });
  return absl::StrCat("Noisy machine: ", absl::StrJoin(signs, "; "),
                      ". Small differences in time may not repeat",
                      has_heap ? "; heap and stack are unaffected." : ".");
}

}  // namespace ladder::bench
