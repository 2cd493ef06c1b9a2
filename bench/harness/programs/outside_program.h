// A user's own solution, in any language: a command that reads the input and prints the answer.

#ifndef BENCH_HARNESS_PROGRAMS_OUTSIDE_PROGRAM_H_
#define BENCH_HARNESS_PROGRAMS_OUTSIDE_PROGRAM_H_

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "bench/harness/harness.h"
#include "bench/process/run_program.h"
#include "bench/process/sandbox.h"
#include "bench/results/protocol.h"
#include "bench/support/folder.h"

namespace ladder::bench {

// How a stranger's program is run: each time in a new folder, with none of our environment, and
// against its CPU time and not the clock, so that a busy machine changes nothing.
struct Isolation {
  std::optional<Sandbox> sandbox{};  // Empty if the user trusts it.
};

// Its message is `how`, and the end of `errors`.
struct ProgramStopped : CaseStopped {
  ProgramStopped(StopReason reason, const std::string& ending, const std::string& err);

  std::string how;
  std::string errors;
};

struct CountedProgram {
  std::string out;
  std::map<std::string, double> instructions;  // Each function's own.
};

struct OutsideProgram {
  std::string name;
  std::string command;   // For sh.
  std::string source{};  // The file that it is built from, if any.
  std::shared_ptr<const TemporaryFolder> built{};
  std::optional<Isolation> isolation{};

  // Reads NAME=COMMAND, NAME=FILE or FILE. A source file has no command until it is built. Throws
  // UsageError.
  static OutsideProgram Parse(const std::string& text);
  // What Parse takes.
  std::string Typed() const { return name + '=' + (source.empty() ? command : source); }

  // Throws ProgramStopped unless it ends well and in time.
  // It may print `max_output` bytes, if that is more than usual.
  Finished Run(std::string_view input, const LaunchOptions& options, double seconds,
               std::size_t max_output = 0) const;
  // The same under valgrind, which is some fifty times slower.
  CountedProgram Count(std::string_view input, const LaunchOptions& options, double seconds) const;

  // Runs `line` as the program would be, with `scratch` as its folder if it is isolated. A failure
  // is only reported.
  Finished RunLine(const std::string& line, const std::filesystem::path& scratch,
                   std::string_view input, const LaunchOptions& options, double seconds,
                   std::size_t max_output) const;
};

// Throws ProgramStopped if the run met one of those limits.
void RequireWithinLimits(const Finished& finished, const LaunchOptions& options, double seconds);

// The end of a program's standard error, to follow a message. It goes into no file.
std::string EndOfErrors(const std::string& err);

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_PROGRAMS_OUTSIDE_PROGRAM_H_
