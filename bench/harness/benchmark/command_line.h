// The command line of an unmodified Google Benchmark program, of version 1.5 to 1.9.

#ifndef BENCH_HARNESS_BENCHMARK_COMMAND_LINE_H_
#define BENCH_HARNESS_BENCHMARK_COMMAND_LINE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"

namespace ladder::bench {

// The program, and then its own arguments, which follow the library's flags.
using CommandWords = std::vector<std::string>;

struct BenchmarkLaunch {
  std::vector<std::string> names;  // As the program calls them.
  double min_seconds = 0;          // Of one repetition.
  std::int64_t repetitions = 1;
  std::optional<int> cpu{};
  std::uint64_t padding = 0;  // Moves its heap and its stack, by up to some pages.
};

struct BenchmarkOutput {
  Results results;  // Has no series if nothing matched.
  bool had_threads = false;
  bool may_have_slept = true;
};

// May hold a line of chatter, and a name twice. Throws JobError if it is no such program.
std::vector<std::string> ListCases(const CommandWords& words);

// Throws CaseStopped if it crashes or takes too long.
BenchmarkOutput RunCases(const CommandWords& words, const BenchmarkLaunch& launch,
                         const Deadline& deadline);

// From version 1.7, each case first runs once for nothing, so that what it builds on first use is
// not taken for its own time.
Program CommandFor(const CommandWords& words, const BenchmarkLaunch& launch,
                   const std::vector<std::string>& flags);

// A filter that matches these names alone. Names share their beginnings in it, since the library
// tries each alternative on each of its cases.
std::string ExactFilter(std::vector<std::string> names);

// The lines of a listing that are not also printed when the filter matches nothing.
std::vector<std::string> ListedNames(std::string listing, const std::string& chatter);

// How the program ended, with the last that it had to say itself.
std::string EndingOf(const ExitStatus& status, const std::string& errors);

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_BENCHMARK_COMMAND_LINE_H_
