#ifndef BENCH_JOBS_SOLVE_H_
#define BENCH_JOBS_SOLVE_H_

#include <string>
#include <vector>

#include "bench/jobs/jury.h"
#include "bench/jobs/progress.h"

namespace ladder::bench {

// The response of `approach`; or, if it is null, of the highest rung that takes the input.
Response SolveWith(Subject& subject, const ProblemInfo& problem, const ApproachInfo* approach,
                   const TextInput& input, double seconds, Progress& progress);

struct AllAnswers {
  std::vector<Opinion> opinions;
  int answered = 0;
  bool faulty = false;  // They differ, or one crashed or hung.
};

// Asks every approach, except those whose claims rule out an answer within `seconds`.
AllAnswers SolveWithAll(Subject& subject, const ProblemInfo& problem, const TextInput& input,
                        double seconds, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SOLVE_H_
