#include "bench/report/text/summary.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/noise.h"
#include "bench/analyze/ranking.h"
#include "bench/analyze/series.h"
#include "bench/analyze/spread.h"
#include "bench/report/printable.h"
#include "bench/report/text/advice.h"
#include "bench/report/text/change_text.h"
#include "bench/results/results.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr const char* kNoValue = "-";

std::string Percent(double share) {
  return absl::StrFormat("%.*f%%", share < 0.0995 ? 1 : 0, 100 * share);
}

// The largest measurement that is not past `size`, or else the smallest.
const Measurement& NearestBelow(const Series& series, std::int64_t size) {
  const Measurement* nearest = series.measurements.front();
  for (const Measurement* measurement : series.measurements) {
    if (measurement->id.size <= size) nearest = measurement;
  }
  return *nearest;
}

std::string StopCell(const Series& series) {
  if (series.stop == nullptr) return "";
  if (series.stop->detail == kBudgetRanOut) return "budget";
  if (series.stop->in_generator) return "generator";
  const std::string reason(ReasonName(series.stop->reason));
  return series.HasFault() ? absl::AsciiStrToUpper(reason) : reason;
}

std::vector<std::string> CellsAt(const Series& series, std::int64_t size) {
  if (series.measurements.empty()) {
    return {series.Name(), kNoValue, kNoValue, kNoValue,
            kNoValue,      kNoValue, kNoValue, StopCell(series)};
  }
  const Measurement& shown = NearestBelow(series, size);
  const Spread time = SpreadOf(shown.samples);
  return {series.Name(),
          FormatCount(shown.id.size),
          FormatNanoseconds(time.median),
          shown.samples.size() > 1 ? Percent(time.Relative()) : kNoValue,
          FormatBytes(shown.memory.heap_bytes),
          series.approach->IsProgram()
              ? kNoValue
              : (shown.memory.stack_bytes ? FormatBytes(*shown.memory.stack_bytes) : "unknown"),
          FormatCount(series.measurements.back()->id.size),
          StopCell(series)};
}

std::string StopSentence(const Stop& stop) {
  if (stop.in_generator)
    return absl::StrCat("At n = ", FormatCount(stop.id.size), ", ", stop.detail);
  return absl::StrCat(stop.id.approach, " stopped at n = ", FormatCount(stop.id.size), " (",
                      ReasonPhrase(stop), ")", stop.detail.empty() ? "" : ": ", stop.detail);
}

// Most sweeps climb until time runs out, and the row says as much.
bool IsRoutineStop(const Series& series) {
  return series.stop->reason == StopReason::kTime && !series.stop->in_generator &&
         !series.measurements.empty();
}

// Each run of neighbouring unchecked sizes: "50", or "200 to 1,000".
std::vector<std::string> UncheckedRanges(const Series& series) {
  std::vector<std::string> ranges;
  std::string first;  // Of the run in progress, if there is one.
  for (const Measurement* measurement : series.measurements) {
    const std::string size = FormatCount(measurement->id.size);
    if (!measurement->checked_against.empty()) {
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
void AddMemoryNotes(const Series& series, std::int64_t size, std::vector<std::string>& notes) {
  if (series.measurements.empty()) return;
  if (std::ranges::any_of(series.measurements, &Measurement::threads)) {
    notes.push_back(series.Name() +
                    " uses threads. Their heap and work are counted, but their stacks are unknown, "
                    "so it cannot be called the leanest");
  }
  const Measurement& shown = NearestBelow(series, size);
  if (shown.memory.static_bytes > 0) {
    notes.push_back(absl::StrCat(series.Name(), " also touches ",
                                 FormatBytes(shown.memory.static_bytes),
                                 " of static storage at n = ", FormatCount(shown.id.size)));
  }
}

}  // namespace

Summary Summarize(const Race& race) {
  Summary summary;
  summary.advice = AdviceOn(race);
  const std::int64_t size = TellingSize(race).value_or(0);
  for (const Series& series : race.series) {
    summary.rows.push_back({CellsAt(series, size)});
    if (series.stop != nullptr && !IsRoutineStop(series)) {
      std::vector<std::string>& list =
          IsFault(series.stop->reason) ? summary.faults : summary.notes;
      const std::string sentence = StopSentence(*series.stop);
      if (std::ranges::count(list, sentence) == 0) list.push_back(sentence);
    }
  }
  for (const Series& series : race.series) {
    AddMemoryNotes(series, size, summary.notes);
    const std::vector<std::string> ranges = UncheckedRanges(series);
    if (ranges.empty()) continue;
    summary.notes.push_back(absl::StrCat("Unchecked, for want of a second answer: ", series.Name(),
                                         " at n = ", Listed(ranges)));
  }
  std::ranges::move(ProgramNotes(race), std::back_inserter(summary.notes));
  return summary;
}

std::vector<std::string> ProgramNotes(const Race& race) {
  std::vector<std::string> notes;
  for (const Series& series : race.series) {
    if (!series.approach->IsProgram() || series.measurements.empty()) continue;
    notes.push_back(absl::StrCat(
        "The time of ", series.Name(), " includes reading the input and a start-up of ",
        FormatNanoseconds(*series.approach->startup_ns), "; its heap is its whole peak memory"));
  }
  return notes;
}

std::string TitleOf(const Race& race) { return race.problem->name + " / " + race.shape; }

std::string ReasonPhrase(const Stop& stop) {
  if (stop.detail == kBudgetRanOut) return "out of budget";
  if (stop.in_generator) return "no input";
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
