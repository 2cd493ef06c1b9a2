// Cross-checks a user's programs on the inputs of a generator.

#ifndef BENCH_JOBS_OUTSIDE_CHECK_PROGRAMS_H_
#define BENCH_JOBS_OUTSIDE_CHECK_PROGRAMS_H_

#include <cstdint>
#include <functional>
#include <string>

#include "bench/harness/programs/problem_commands.h"
#include "bench/jobs/progress.h"
#include "bench/results/finding.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct ProgramsCheck {
  std::uint64_t seed = 1;
  double call_seconds = 2;
  std::int64_t least_size = 1;
  std::int64_t max_size = 1'000'000;
  int most_inputs = 1000;
  Deadline deadline{};
  std::function<void(const Finding&)> on_first_failure{};  // Before a smaller one is looked for.
};

// Small inputs come first, and larger ones between them, from which a slow program drops out. It
// ends at the first failure, with the smallest input like it that the generator is found to make.
// Throws UsageError if the generator or the checker fails.
CheckReport CheckPrograms(const ProblemCommands& commands, const ProgramsCheck& options,
                          Progress& progress);

// The same on one input, which needs no generator. There a limit is a failure too.
CheckReport CheckProgramsOn(const ProblemCommands& commands, const std::string& input,
                            double call_seconds);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_OUTSIDE_CHECK_PROGRAMS_H_
