#ifndef BENCH_JOBS_SOLVE_H_
#define BENCH_JOBS_SOLVE_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/jobs/progress.h"
#include "bench/measure/solver_pool.h"
#include "bench/results/catalogue.h"
#include "bench/results/finding.h"

namespace ladder::bench {

// "its time grows as 2^n, so n = 50 may take 13.0 days", by the claim for its easiest shape. The
// approach must have one.
std::string TimeOutlook(const ProblemInfo& problem, const ApproachInfo& approach,
                        const Arguments& size);

// Whether a tight claim comes to more than `steps` at this size, on every shape.
bool IsHopeless(const ProblemInfo& problem, const ApproachInfo& approach, const Arguments& size,
                double steps);

// The problem with only the approaches that recover a solution. Throws UsageError if that leaves
// none, or leaves out the one that is `named`.
ProblemInfo WithOnlySolutions(ProblemInfo problem, const ApproachInfo* named);

// The response of `approach`; or, if it is null, of the highest rung that takes the input and can
// finish.
Response SolveWith(Harness& harness, const ProblemInfo& problem, const ApproachInfo* approach,
                   const TextInput& input, double seconds, Progress& progress);

struct AllAnswers {
  std::vector<Attempt> attempts;
  std::map<std::string, Solution> answered;  // By approach.
  bool faulty = false;  // They differ, or one crashed or ran away. A time-out is neither.
};

// Asks every approach, except those whose claims rule out an answer within `seconds`.
AllAnswers SolveWithAll(Harness& harness, const ProblemInfo& problem, const TextInput& input,
                        double seconds, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SOLVE_H_
