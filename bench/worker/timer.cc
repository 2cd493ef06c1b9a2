#include "bench/worker/timer.h"

#include <benchmark/benchmark.h>

#include <vector>

namespace ladder::bench {
namespace {

struct Collector final : benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      timing.real_ns.push_back(run.GetAdjustedRealTime());
      timing.cpu_ns.push_back(run.GetAdjustedCPUTime());
    }
  }

  Timing timing;
};

}  // namespace

Timing TimeCase(LoadedCase& loaded, CallStack& stack, std::int64_t calls, int repetitions) {
  benchmark::ClearRegisteredBenchmarks();
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
  benchmark::RegisterBenchmark("case", [&](benchmark::State& state) { loaded.Time(state); })
      ->Iterations(calls)
      ->Repetitions(repetitions)
      ->ReportAggregatesOnly(false)
      ->Unit(benchmark::kNanosecond);
  Collector collector;
  stack.Run([&] { benchmark::RunSpecifiedBenchmarks(&collector, "case"); });
  return collector.timing;
}

}  // namespace ladder::bench
