// Counts the timed loops of an unmodified Google Benchmark program.

#ifndef BENCH_HARNESS_BENCHMARK_COUNT_PROGRAM_H_
#define BENCH_HARNESS_BENCHMARK_COUNT_PROGRAM_H_

#include "bench/harness/benchmark/command_line.h"
#include "bench/harness/harness.h"
#include "bench/support/clock.h"

namespace ladder::bench {

// Not every version can be told how many iterations to make. So a case that is to be counted
// exactly is given a time that it will never reach. It then runs 1, 10, 100 iterations and so on,
// whatever the load, and is ended once that is enough.
CountedCases CountProgram(const CommandWords& words, const BatchPlan& plan,
                          const Deadline& deadline);

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_BENCHMARK_COUNT_PROGRAM_H_
