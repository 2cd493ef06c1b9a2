#include "bench/report/text/summary.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/noise.h"
#include "bench/analyze/ranking.h"
#include "bench/analyze/spread.h"
#include "bench/report/printable.h"
#include "bench/report/text/advice.h"
#include "bench/report/text/change_text.h"
#include "bench/support/units.h"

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

std::vector<std::string> CellsAt(const Entrant& series, std::int64_t size) {
  if (series.points.empty()) {
    return {series.Name(), kNoValue, kNoValue, kNoValue,
            kNoValue,      kNoValue, kNoValue, StopCell(series)};
  }
  const Point& shown = NearestBelow(series, size);
  const Spread time = TimeSpread(shown);
  return {series.Name(),
          FormatCount(shown.size()),
          FormatNanoseconds(time.median),
          shown.values.Samples(Metric::kTime).size() > 1 ? Percent(time.Relative()) : kNoValue,
          ValueCell(shown, Metric::kHeap),
          ValueCell(shown, Metric::kStack),
          FormatCount(series.points.back().size()),
          StopCell(series)};
}

std::string StopSentence(const Race& race, const Entrant& series) {
  const std::string where = race.problem->Phrase(series.stopped_at);
  const Stop& stop = *series.stop();
  if (stop.cause == StopCause::kGenerator) return absl::StrCat("At ", where, ", ", stop.detail);
  return absl::StrCat(series.Name(), " stopped at ", where, " (", ReasonPhrase(stop), ")",
                      stop.detail.empty() ? "" : ": ", stop.detail);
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

std::string ValueCell(const Point& point, Metric metric) {
  const std::optional<double> value = point.values.Of(metric);
  return value ? FormatValue(*value, UnitOf(metric)) : "unknown";
}

std::string ClaimCell(const Entrant& entrant, Metric metric) {
  const std::optional<Formula> claim = entrant.approach->ClaimOn(entrant.id.shape, metric);
  return claim ? ToString(*claim) : "-";
}

std::array<Column, 8> SummaryColumns(const Race& race) {
  return {{{"approach"},
           {race.parameter().name, true},
           {"time", true},
           {"spread", true},
           {"heap", true},
           {"stack", true},
           {"reached", true},
           {"stop"}}};
}

Summary Summarize(const Race& race) {
  Summary summary;
  summary.advice = AdviceOn(race);
  const std::int64_t size = TellingSize(race).value_or(0);
  for (const Entrant& series : race.entrants) {
    summary.rows.push_back({CellsAt(series, size)});
    if (series.stop() != nullptr && !IsRoutineStop(series)) {
      std::vector<std::string>& list =
          IsFault(series.stop()->reason) ? summary.faults : summary.notes;
      const std::string sentence = StopSentence(race, series);
      if (std::ranges::count(list, sentence) == 0) list.push_back(sentence);
    }
  }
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
    notes.push_back(absl::StrCat(
        "The time of ", series.Name(), " includes reading the input and a start-up of ",
        FormatNanoseconds(*series.approach->startup_ns), "; its heap is its whole peak memory"));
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
    signs.push_back(absl::StrCat(Percent(*noise.wide_share), " of the cases have a spread above ",
                                 Percent(kWideSpread)));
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
  return absl::StrCat("Noisy machine: ", absl::StrJoin(signs, "; "),
                      ". Small differences in time may not repeat; heap and stack are unaffected.");
}

}  // namespace ladder::bench
