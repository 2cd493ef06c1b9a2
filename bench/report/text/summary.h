// What is said of a race at one size.

#ifndef BENCH_REPORT_TEXT_SUMMARY_H_
#define BENCH_REPORT_TEXT_SUMMARY_H_

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/report/document/document.h"
#include "bench/results/metric.h"
#include "bench/results/results.h"
#include "bench/results/series.h"

namespace ladder::bench {

inline std::string EntrantHeading(const Race& race) {
  return race.problem->is_inferred ? "series" : "approach";
}

struct Summary {
  std::vector<Column> columns;
  std::vector<GridRow> rows;        // One for each of the race's series, in their order.
  std::vector<std::string> faults;  // Crashes and wrong answers.
  std::vector<std::string> advice;  // Which approach to pick, and why.
  std::vector<std::string> notes;   // Unusual stops, and sizes left unchecked.
};

Summary Summarize(const Race& race);

// The value in its unit, or "unknown".
std::string ValueCell(const Series& series, const Point& point, Metric metric);
std::string CounterCell(const Point& point, std::string_view name);

// The claim in full, or "-".
std::string ClaimCell(const Entrant& entrant, Metric metric);

// What the figures include, for each approach that starts a process for every call.
std::vector<std::string> StartupNotes(const Race& race);

// "stone-game-iii / random"
std::string TitleOf(const Race& race);

// What the inputs are like, as far as the problem says.
std::string ShapeSummary(const Race& race);

// "time limit", "wrong answer", and so on.
std::string ReasonPhrase(const Stop& stop);

// The CPU, the compiler and its flags, as far as they are known.
std::string PlatformPhrase(const Platform& platform);

// Empty if the machine was quiet.
std::string NoiseWarning(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_SUMMARY_H_
