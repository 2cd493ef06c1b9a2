// `run`, where what is named is a Google Benchmark program and no problem.

#ifndef BENCH_CLI_RUN_BENCHMARK_H_
#define BENCH_CLI_RUN_BENCHMARK_H_

#include <filesystem>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/jobs/outside/measure_benchmark.h"

namespace ladder::bench {

struct BenchmarkRun {
  std::string name;
  BenchmarkOptions options;
  double budget_seconds;
  std::filesystem::path out;
  bool json;
};

// Measures it, and writes what `report` would. Returns the exit code.
int RunBenchmark(Harness& program, const BenchmarkRun& run);

}  // namespace ladder::bench

#endif  // BENCH_CLI_RUN_BENCHMARK_H_
