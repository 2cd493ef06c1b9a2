#ifndef BENCH_PROCESS_RUN_PROGRAM_H_
#define BENCH_PROCESS_RUN_PROGRAM_H_

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "bench/process/child.h"
#include "bench/process/supervisor.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct Finished {
  ExitStatus status;
  bool timed_out = false;
  std::string out;       // The end of it, if it was over 64 MiB.
  std::string err;       // The end of it.
  bool flooded = false;  // It was ended for printing too much.
  std::size_t max_output = 0;
  bool had_threads = false;
  ResourceUse use{};  // If it was supervised.

  bool ok() const { return status.ok() && !timed_out; }
};

// Runs a program to its end or to the deadline, with all its output on our standard error.
// Each line of that is given to `hear` too, if that is set.
ExitStatus RunInView(const Program& program, const Deadline& deadline = Deadline(),
                     const std::function<void(const std::string&)>& hear = {});

// Runs a program to its end or to the deadline. Throws JobError if it cannot be started.
Finished RunProgram(const Program& program, std::string_view input = "",
                    const Deadline& deadline = Deadline(),
                    std::optional<std::size_t> max_output = std::nullopt);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_RUN_PROGRAM_H_
