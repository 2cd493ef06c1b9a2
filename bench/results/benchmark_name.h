// What the name of a case of Google Benchmark says about how it is run.

#ifndef BENCH_RESULTS_BENCHMARK_NAME_H_
#define BENCH_RESULTS_BENCHMARK_NAME_H_

#include <cstddef>
#include <optional>
#include <string>

#include "bench/results/metric.h"
#include "bench/results/results.h"

namespace ladder::bench {

struct BenchmarkName {
  // Without the settings that leave its meaning alone: how long, how often, and real time.
  std::string bare;
  std::size_t settings = 0;  // How many of the parts between slashes, from the end, are settings.
  std::optional<Clock> clock{};
  bool sets_min_time = false;
  bool sets_iterations = false;
  bool threads = false;  // More than one runs the loop.
  int thread_count = 1;

  // Whether the length of a run is ours to choose, by a real clock.
  bool CanRunLonger() const {
    return !sets_min_time && !sets_iterations && clock != Clock::kManual;
  }
};

// The library puts its settings last, in a fixed order. Whatever stands before them is an argument,
// even if it is called "threads".
BenchmarkName ReadBenchmarkName(const std::string& name);

// Before version 1.9, the library divided a case's wall time by its threads. Empty if the version
// is unknown, as in its console output; its JSON names none before 1.8.4, but does name the build.
std::optional<bool> DividesByThreads(const Platform& platform);

// The name of the `copy`th case, from 1, that a program calls `name`.
inline std::string NameOfCopy(const std::string& name, int copy) {
  return copy == 1 ? name : name + " #" + std::to_string(copy);
}

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_BENCHMARK_NAME_H_
