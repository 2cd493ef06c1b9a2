#include "bench/worker/timer.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <utility>
#include <vector>

#include <absl/cleanup/cleanup.h>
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

class PhaseClock final : public PhaseWatcher {
 public:
  void Began() override { Lap(); }
  void Built(std::size_t /*own_bytes*/) override { building_ += Lap(); }
  void Queried(std::size_t queries) override {
    querying_ += Lap();
    queries_ += queries;
    ++calls_;
  }

  // Less what the clock itself adds, which leaves a phase uncertain by a few nanoseconds.
  void AddMeansTo(Timing& timing) const {
    static const PhaseClock idle = Idle();
    const auto mean = [&](double PhaseClock::* phase) {
      return std::max(1.0, this->*phase / calls_ - idle.*phase / idle.calls_);
    };
    timing.build_ns.push_back(mean(&PhaseClock::building_));
    if (queries_ > 0) timing.query_ns.push_back(mean(&PhaseClock::querying_) * calls_ / queries_);
  }

 private:
  // The least disturbed of a few rounds in which nothing is done.
  static PhaseClock Idle() {
    std::vector<PhaseClock> rounds(5);
    for (PhaseClock& round : rounds) {
      for (int call = 0; call < 100; ++call) {
        round.Began();
        round.Built(0);
        round.Queried(0);
      }
    }
    return std::ranges::min(
        rounds, {}, [](const PhaseClock& round) { return round.building_ + round.querying_; });
  }

  double Lap() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double, std::nano>(now - std::exchange(latest_, now)).count();
  }

  std::chrono::steady_clock::time_point latest_;
  double building_ = 0;
  double querying_ = 0;
  double queries_ = 0;
  double calls_ = 0;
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

// Reading the clock would slow a short call, so then the whole is timed in a run of its own.
Timing TimeWithPhases(LoadedCase& loaded, CallStack& stack, std::int64_t calls, int repetitions) {
  if (!loaded.approach().structure) return TimeCase(loaded, stack, calls, repetitions);
  Timing timing = calls > 1 ? TimeCase(loaded, stack, calls, repetitions) : Timing();
  const absl::Cleanup unwatch = [&] { loaded.WatchPhases(nullptr); };
  for (int repetition = 0; repetition < repetitions; ++repetition) {
    PhaseClock clock;
    loaded.WatchPhases(&clock);
    const Timing watched = TimeCase(loaded, stack, (calls + 1) / 2, 1);
    clock.AddMeansTo(timing);
    if (calls > 1) continue;
    timing.real_ns.push_back(watched.real_ns.at(0));
    timing.cpu_ns.push_back(watched.cpu_ns.at(0));
  }
  return timing;
}

}  // namespace ladder::bench
