// Searches for the inputs that cost one approach the most, and holds their growth against its
// claim.

#ifndef BENCH_JOBS_WORST_WORST_H_
#define BENCH_JOBS_WORST_WORST_H_

#include "bench/analyze/worst/worst_case.h"
#include "bench/harness/harness.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/worst/options.h"
#include "bench/results/catalogue.h"

namespace ladder::bench::worst {

// The inputs have no files yet. Throws JobError if the approach cannot be searched. An
// interrupt ends the search, and what it had found is returned.
WorstCase FindWorst(Harness& harness, const ProblemInfo& problem, const ApproachInfo& approach,
                    WorstOptions options, Progress& progress);

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_WORST_H_
