// A user's own solution, in any language: a command that reads the input and prints the answer.

#ifndef BENCH_HARNESS_PROGRAMS_OUTSIDE_PROGRAM_H_
#define BENCH_HARNESS_PROGRAMS_OUTSIDE_PROGRAM_H_

#include <cstddef>
#include <string>
#include <string_view>

#include "bench/harness/harness.h"
#include "bench/process/run_program.h"

namespace ladder::bench {

struct OutsideProgram {
  std::string name;
  std::string command;  // For sh.

  // Reads NAME=COMMAND. Throws UsageError.
  static OutsideProgram Parse(const std::string& text);

  // Throws CaseStopped, with the end of its standard error, unless it ends well and in time.
  // It may print `max_output` bytes, if that is more than usual.
  Finished Run(std::string_view input, const LaunchOptions& options, double seconds,
               std::size_t max_output = 0) const;
};

// The end of a program's standard error, to follow a message. It goes into no file.
std::string EndOfErrors(const std::string& err);

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_PROGRAMS_OUTSIDE_PROGRAM_H_
