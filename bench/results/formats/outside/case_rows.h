// The rows that benchmarking tools write, whatever their syntax, and the series that they make.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_CASE_ROWS_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_CASE_ROWS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/metric.h"
#include "bench/results/results.h"
#include "bench/results/series.h"

namespace ladder::bench {

// One repetition of a case, or an aggregate of its repetitions.
struct CaseRow {
  std::string name;  // In Google Benchmark's form: "family/1024/rows:8/threads:2".
  // Empty for a repetition, or else "mean" and so on. Unset where only the name can tell.
  std::optional<std::string> aggregate{};
  std::optional<std::int64_t> repetition{};
  // Unset if the row has no such clock, and 0 if its time is no use.
  std::optional<double> real_ns{};
  std::optional<double> cpu_ns{};
  std::optional<Clock> clock{};            // If the tool goes by that one, whatever the name says.
  double iterations = 1;                   // Of an aggregate, its repetitions.
  std::optional<double> standard_error{};  // Of the logarithm of a time that is itself a mean.
  std::optional<Interval> interval{};      // Of its case, if `run` has measured it.
  bool is_single_threaded = false;
  Values others{};  // Memory and counters.
  std::optional<Stop> stop{};

  // A counter that is negative or not finite is left out. Those of memory become metrics.
  void AddCounter(const std::string& counter, double value);
};

// Cases that differ only in the whole numbers in their names make one series. No name is given
// twice: a second case with the name N is called "N #2".
std::vector<Series> SeriesOfRows(std::vector<CaseRow> rows);

// Of "ns", "us", "ms" and "s". Throws std::invalid_argument for any other.
double NanosecondsIn(const std::string& unit);

// What to call another tool's parameter in the name of a case, so that it is not taken for one of
// Google Benchmark's settings.
std::string ArgumentName(const std::string& name);

// Results of those rows, which say that they are in that format.
Results ResultsOfRows(std::vector<CaseRow> rows, const std::string& format);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_CASE_ROWS_H_
