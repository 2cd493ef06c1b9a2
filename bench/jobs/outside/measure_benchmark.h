// Measures any Google Benchmark program, or a list of commands, within a budget.

#ifndef BENCH_JOBS_OUTSIDE_MEASURE_BENCHMARK_H_
#define BENCH_JOBS_OUTSIDE_MEASURE_BENCHMARK_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/jobs/pattern.h"
#include "bench/jobs/progress.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct BenchmarkOptions {
  std::optional<Pattern> filter{};
  std::optional<int> repetitions{};
  std::optional<double> call_seconds{};  // Chosen to suit the budget if it is empty.
  std::optional<int> pinned_cpu{};
  std::vector<std::string> arguments{};  // The program's own, which results must not repeat.
};

struct MeasuredBenchmark {
  std::string json;  // As the library would write it.
  int interrupted_by = 0;
};

// Every family gets its smallest case before any gets its next, and ends at one that is too slow.
// What is left of the budget goes to further rounds, and a case keeps its quiet samples.
// Throws JobError if it is no such program, or no case matches.
MeasuredBenchmark MeasureBenchmark(Harness& program, const BenchmarkOptions& options,
                                   const Deadline& deadline, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_OUTSIDE_MEASURE_BENCHMARK_H_
