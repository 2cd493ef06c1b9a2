// A Google Benchmark program that owes nothing to ladder, and has the habits that trip tools up.
// Cases named "told" report a time of their own choosing, so their verdicts do not hang on a clock.

#include <cmath>
#include <cstdio>
#include <cstdlib>

#include <benchmark/benchmark.h>

#include "tests/programs/later_build.h"

namespace {

const bool kLater = ladder::fixtures::IsLaterBuild();

void Count(benchmark::State& state) {
  int count = 0;
  while (state.KeepRunning()) benchmark::DoNotOptimize(++count);
  state.SetComplexityN(state.iterations());
}

void Tell(benchmark::State& state, double seconds) {
  std::puts(R"({"benchmarks": [)");
  while (state.KeepRunning()) state.SetIterationTime(seconds);
  state.counters["nan"] = NAN;
  state.counters["low"] = -INFINITY;
  state.SetLabel("NaN \"quoted\" \\");
}

void Fail(benchmark::State& state) { state.SkipWithError("no device"); }

void Crash(benchmark::State& /*state*/) { std::abort(); }

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
benchmark::internal::Benchmark* Told(const char* name, double before, double after) {
  return benchmark::RegisterBenchmark(name, Tell, kLater ? after : before)->UseManualTime();
}

void Register() {
  Told("told<int, a*> [x]+(y|z){2}?^$.\\", 1e-3, 1e-3);
  Told("told slower", 1e-3, 1.1e-3)->Unit(kLater ? benchmark::kSecond : benchmark::kMicrosecond);
  Told("told faster", 1e-3, 0.5e-3)->Iterations(3);
  Told("told twin", 1e-3, 1e-3);
  Told("told twin", 2e-3, 3e-3);
  Told("told aggregates", 1e-3, 1e-3)->Repetitions(2)->ReportAggregatesOnly();
  Told(kLater ? "told new" : "told old", 1e-3, 1e-3);
  benchmark::RegisterBenchmark("fails", Fail);
  benchmark::RegisterBenchmark("now fails", kLater ? Fail : Count);
  benchmark::RegisterBenchmark("now crashes", kLater ? Crash : Count);
  benchmark::RegisterBenchmark("timed threads", Count)->Threads(2);
  benchmark::RegisterBenchmark("timed_mean", Count)->Arg(8)->Arg(80)->Complexity();
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace

int main(int argc, char** argv) {
  std::fputs("a banner\n", stdout);
  Register();
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
