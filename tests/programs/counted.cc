// A Google Benchmark program whose cases are easily timed or counted wrongly. What a verdict on
// time is asked of differs thirty times over, when it plays a later build.

#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>
#include <valgrind/valgrind.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <locale>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include <benchmark/benchmark.h>

#include "tests/programs/later_build.h"

namespace {

using benchmark::State;

const bool kLater = ladder::fixtures::IsLaterBuild();

[[gnu::noinline]] void Spin(std::int64_t rounds) {
  for (std::int64_t i = 0; i < rounds; ++i) benchmark::DoNotOptimize(rounds);
}

void Rounds(State& state, std::int64_t before, std::int64_t after) {
  const std::int64_t rounds = kLater ? after : before;
  while (state.KeepRunning()) Spin(rounds);
}

// As code that asks for a feature of the CPU which valgrind hides.
void Dispatches(State& state) {
  const std::int64_t rounds = kLater && !RUNNING_ON_VALGRIND ? 30'000 : 1000;
  while (state.KeepRunning()) Spin(rounds);
}

void Forks(State& state) {
  while (state.KeepRunning()) {
    if (fork() == 0) {
      Spin(kLater ? 10'000'000 : 1000);
      _exit(0);
    }
    wait(nullptr);
  }
}

void Allocates(State& state) {
  const int blocks = kLater ? 3 : 2;
  while (state.KeepRunning()) {
    for (int i = 0; i < blocks; ++i) benchmark::DoNotOptimize(std::vector<char>(8).data());
  }
}

void Pauses(State& state) {
  const int untimed = kLater ? 9000 : 1000;
  while (state.KeepRunning()) {
    state.PauseTiming();
    Spin(untimed);
    state.ResumeTiming();
    Spin(1000);
  }
}

void Batches(State& state) {
  while (state.KeepRunningBatch(64)) Spin(std::int64_t{64} * 1000);
}

void BuildsOnce(State& state) {
  const int rounds = kLater ? 9000 : 300;
  while (state.KeepRunning()) {
    [[maybe_unused]] static const bool built = (Spin(20'000'000), true);
    Spin(rounds);
  }
}

void BuildsEachRun(State& state) {
  const int rounds = kLater ? 9000 : 300;
  for (bool built = false; state.KeepRunning(); built = true) Spin(built ? rounds : 2'000'000);
}

void Flushes(State& state) {
  for (std::int64_t i = 1; state.KeepRunning(); ++i)
    Spin(kLater && i % 2000 == 0 ? 100'000'000 : 2000);
}

// It is slow if it has only one CPU, as a pool of that many threads would be.
void Pools(State& state) {
  cpu_set_t cpus;
  sched_getaffinity(0, sizeof(cpus), &cpus);
  const bool is_parallel = !kLater && CPU_COUNT(&cpus) > 1;
  if (is_parallel) std::thread(Spin, 1).join();
  while (state.KeepRunning()) Spin(is_parallel ? 300 : 9000);
}

// As many loads, from one page or from all over memory.
void Strides(State& state) {
  constexpr std::size_t kValues = std::size_t{1} << 24;
  static const std::vector<std::uint32_t> values(kValues, 0);
  const std::size_t stride = kLater ? 1'000'003 : 0;
  static std::size_t at = 0;
  while (state.KeepRunning()) {
    for (int i = 0; i < 1000; ++i) at = (at + stride + values[at]) % kValues;
  }
}

void Sleeps(State& state) {
  while (state.KeepRunning())
    std::this_thread::sleep_for(std::chrono::microseconds(kLater ? 6000 : 100));
}

// A hundred iterations would outlast the gate's patience, though they take next to no CPU time.
void Dozes(State& state) {
  if (!kLater) return Rounds(state, 100, 100);
  if (state.max_iterations >= 100) std::abort();
  while (state.KeepRunning()) std::this_thread::sleep_for(std::chrono::milliseconds(40));
}

void HandsOver(State& state) {
  while (state.KeepRunning()) {
    if (kLater) {
      std::thread(Spin, 3'000'000).join();
    } else {
      Spin(100'000);
    }
  }
}

void Tell(State& state) {
  while (state.KeepRunning()) state.SetIterationTime(kLater ? 2e-3 : 1e-3);
  state.SetLabel("a\x01\x1b[0m\nlabel");
}

void Aborts(State& state) {
  if (kLater) {
    std::fputs("the index is corrupt\n", stderr);
    std::abort();
  }
  Rounds(state, 1, 1);
}

struct Grouping : std::numpunct<char> {
  char do_thousands_sep() const override { return '\''; }
  char do_decimal_point() const override { return ','; }
  std::string do_grouping() const override { return "\3"; }
};

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
void Register() {
  using benchmark::RegisterBenchmark;
  RegisterBenchmark("exact/one percent", Rounds, 1000, 1010);
  RegisterBenchmark("exact/steady", Rounds, 1000, 1000);
  RegisterBenchmark("exact/allocates", Allocates);
  RegisterBenchmark("exact/pauses", Pauses);
  RegisterBenchmark("exact/batches", Batches);
  RegisterBenchmark("warms/once", BuildsOnce);
  RegisterBenchmark("warms/each run", BuildsEachRun);
  RegisterBenchmark("warms/flushes", Flushes);
  RegisterBenchmark("pools", Pools);
  RegisterBenchmark("unseen/dispatches", Dispatches);
  RegisterBenchmark("unseen/forks", Forks);
  RegisterBenchmark("strides", Strides);
  RegisterBenchmark("waits/sleeps", Sleeps);
  RegisterBenchmark("waits/hands over", HandsOver);
  RegisterBenchmark("waits/argument", Sleeps)->ArgName("threads")->Arg(4)->UseRealTime();
  RegisterBenchmark("long loop", Rounds, 20'000'000, 60'000'000);
  RegisterBenchmark("dozes", Dozes);
  RegisterBenchmark("threads", Rounds, 100, 100)->Threads(2);
  for (const char* name : {"odd\ntwo lines", "odd\n\nthree lines", "odd \x1b[31mred", "odd \xff"})
    RegisterBenchmark(name, Tell)->UseManualTime();
  RegisterBenchmark("aborts", Aborts);
  if (kLater) RegisterBenchmark("added", [](State& state) { state.SkipWithError("no input"); });
  for (int i = 0; i < 40; ++i)
    RegisterBenchmark(("many/" + std::to_string(i)).c_str(), Rounds, 2000, i == 17 ? 60'000 : 2000);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace

int main(int argc, char** argv) {
  Register();
  benchmark::Initialize(&argc, argv);
  if (argc > 1 && std::string_view(argv[1]) == "--grouped digits") {
    std::locale::global(std::locale(std::locale::classic(), new Grouping));
    benchmark::RegisterBenchmark("asked for", Rounds, 1,
                                 1);  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks)
  }
  benchmark::RunSpecifiedBenchmarks();
}
