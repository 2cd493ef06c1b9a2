#include "bench/worker/timer.h"

#include <vector>

#include <benchmark/benchmark.h>

#include "bench/results/results.h"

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

Timing TimeCase(LoadedCase& loaded, CallStack& stack, std::int64_t calls, int repetitions,
                void (LoadedCase::*body)(benchmark::State&)) {
  loaded.GrowPool(calls * repetitions);
  benchmark::ClearRegisteredBenchmarks();
  auto* const registered =
      benchmark::RegisterBenchmark("case", [&](benchmark::State& state) { (loaded.*body)(state); })
          ->Iterations(calls)
          ->Repetitions(repetitions)
          ->ReportAggregatesOnly(false)
          ->Unit(benchmark::kNanosecond);
  if (loaded.uses_threads()) registered->MeasureProcessCPUTime();
  Collector collector;
  stack.Run([&] { benchmark::RunSpecifiedBenchmarks(&collector, "case"); });
  return collector.timing;
}

}  // namespace ladder::bench
