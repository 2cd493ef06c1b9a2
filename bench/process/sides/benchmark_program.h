// The command line of an unmodified Google Benchmark program, of version 1.5 to 1.9.

#ifndef BENCH_PROCESS_SIDES_BENCHMARK_PROGRAM_H_
#define BENCH_PROCESS_SIDES_BENCHMARK_PROGRAM_H_

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"

namespace ladder::bench {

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
};

class BenchmarkProgram {
 public:
  // `arguments` are its own, and follow the library's flags.
  BenchmarkProgram(std::filesystem::path executable, std::vector<std::string> arguments)
      : executable_(std::move(executable)), arguments_(std::move(arguments)) {}

  const std::filesystem::path& executable() const { return executable_; }
  const std::vector<std::string>& arguments() const { return arguments_; }

  // May hold a line of chatter, and a name twice. Throws JobError if it is no such program.
  std::vector<std::string> Names() const;

  // Throws CaseStopped if it crashes or takes too long.
  BenchmarkOutput Run(const BenchmarkLaunch& launch, const Deadline& deadline) const;

  // From version 1.7, each case first runs once for nothing, so that what it builds on first use
  // is not taken for its own time.
  Program Command(const BenchmarkLaunch& launch, const std::vector<std::string>& flags) const;

 private:
  Program WithFlags(const std::vector<std::string>& flags) const;
  Finished List(const std::string& filter) const;
  void JoinLinesOfNames(std::vector<std::string>& lines, const std::string& chatter) const;

  std::filesystem::path executable_;
  std::vector<std::string> arguments_;
};

// A filter that matches these names alone. Names share their beginnings in it, since the library
// tries each alternative on each of its cases.
std::string ExactFilter(std::vector<std::string> names);

// The lines of a listing that are not also printed when the filter matches nothing.
std::vector<std::string> ListedNames(std::string listing, const std::string& chatter);

// How the program ended, with the last that it had to say itself.
std::string EndingOf(const ExitStatus& status, const std::string& errors);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SIDES_BENCHMARK_PROGRAM_H_
