#ifndef BENCH_JOBS_VERIFY_VERIFY_PROGRAMS_H_
#define BENCH_JOBS_VERIFY_VERIFY_PROGRAMS_H_

#include <vector>

#include "bench/analyze/growth/verdict.h"
#include "bench/harness/programs/problem_commands.h"
#include "bench/jobs/grade/assignment.h"
#include "bench/jobs/progress.h"

namespace ladder::bench {

// Holds each program but the reference to the bounds, on each shape. One that crashes, or answers
// wrongly, breaks them.
std::vector<ClaimVerdict> VerifyPrograms(Assignment& assignment, const ProblemCommands& commands,
                                         Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_VERIFY_VERIFY_PROGRAMS_H_
