#ifndef BENCH_WORKER_TIMER_H_
#define BENCH_WORKER_TIMER_H_

#include <cstdint>
#include <vector>

#include "bench/results/protocol.h"
#include "bench/worker/loaded_case.h"
#include "bench/worker/meters/call_stack.h"

namespace ladder::bench {

// Nanoseconds a call, one entry for each repetition.
struct Timing {
  std::vector<double> real_ns;
  std::vector<double> cpu_ns;
  // Of a structure, if they were asked for: its build, and one of its queries.
  std::vector<double> build_ns{};
  std::vector<double> query_ns{};
};

// Has Google Benchmark time `repetitions` runs of `calls` calls each.
Timing TimeCase(LoadedCase& loaded, CallStack& stack, std::int64_t calls, int repetitions,
                void (LoadedCase::*body)(benchmark::State&) = &LoadedCase::Time);

// The same, and for a structure its build and its queries too.
Timing TimeWithPhases(LoadedCase& loaded, CallStack& stack, std::int64_t calls, int repetitions);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_TIMER_H_
