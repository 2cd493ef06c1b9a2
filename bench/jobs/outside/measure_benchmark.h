// Measures any Google Benchmark program within a budget.

#ifndef BENCH_JOBS_OUTSIDE_MEASURE_BENCHMARK_H_
#define BENCH_JOBS_OUTSIDE_MEASURE_BENCHMARK_H_

#include <optional>
#include <string>

#include "bench/jobs/pattern.h"
#include "bench/jobs/progress.h"
#include "bench/process/sides/benchmark_program.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct BenchmarkOptions {
  std::optional<Pattern> filter{};
  std::optional<int> repetitions{};
  std::optional<double> call_seconds{};  // Chosen to suit the budget if it is empty.
  std::optional<int> pinned_cpu{};
};

struct MeasuredBenchmark {
  std::string json;  // As the library would write it.
  int interrupted_by = 0;
};

// Every family gets its smallest case before any gets its next, and ends at one that is too slow.
// What is left of the budget goes to further rounds, so that a case's samples meet different noise.
// Throws JobError if it is no such program, or no case matches.
MeasuredBenchmark MeasureBenchmark(const BenchmarkProgram& program, const BenchmarkOptions& options,
                                   const Deadline& deadline, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_OUTSIDE_MEASURE_BENCHMARK_H_
