// What a user's programs make of one input, and who is wrong.

#ifndef BENCH_JOBS_OUTSIDE_JUDGE_PROGRAMS_H_
#define BENCH_JOBS_OUTSIDE_JUDGE_PROGRAMS_H_

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/process/generated_problem.h"
#include "bench/process/outside_program.h"
#include "bench/results/finding.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct ProgramsRound {
  std::vector<Attempt> attempts{};
  std::map<std::string, double> seconds{};  // Of those that answered.
  std::optional<Finding> finding{};         // It has no input yet.
};

// Asks each of `programs`, for at most `seconds` and not past the deadline. One that meets a limit
// is not blamed for that.
ProgramsRound JudgePrograms(const ProblemCommands& commands,
                            const std::vector<const OutsideProgram*>& programs,
                            const std::string& input, double seconds, const Deadline& deadline);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_OUTSIDE_JUDGE_PROGRAMS_H_
