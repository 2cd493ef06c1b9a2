// Puts into words what outside programs did wrong on one input.

#ifndef BENCH_JOBS_OUTSIDE_PROGRAM_FINDINGS_H_
#define BENCH_JOBS_OUTSIDE_PROGRAM_FINDINGS_H_

#include <optional>

#include "bench/jobs/outside/check_programs.h"
#include "bench/measure/solver_pool.h"

namespace ladder::bench {

// Of one that gave no answer.
Finding FindingOf(const Attempt& attempt, const Hearing& hearing);

// A crash, or else what the judge has against the answers. It has no input yet.
std::optional<Finding> FindingIn(const Hearing& hearing, const ProblemCommands& commands);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_OUTSIDE_PROGRAM_FINDINGS_H_
