// Holds each claim against growth that is counted, so that a clock can at most cast doubt.

#ifndef BENCH_JOBS_VERIFY_VERIFY_H_
#define BENCH_JOBS_VERIFY_VERIFY_H_

#include <vector>

#include "bench/analyze/growth/verdict.h"
#include "bench/harness/harness.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/jobs/verify/growth_sampler.h"

namespace ladder::bench {

// The claims of each series in turn. An approach that crashes breaks them. Counts do not mind
// company, so several series are counted at once.
std::vector<ClaimVerdict> Verify(Harness& harness, const std::vector<SeriesPlan>& plans,
                                 const VerifyOptions& options, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_VERIFY_VERIFY_H_
