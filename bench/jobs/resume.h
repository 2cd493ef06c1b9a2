#ifndef BENCH_JOBS_RESUME_H_
#define BENCH_JOBS_RESUME_H_

#include <vector>

#include "bench/jobs/sweep_plan.h"
#include "bench/results/results.h"

namespace ladder::bench {

// Gives each plan what `earlier` measured of it, and the limit that it met, if any. Returns just
// those cases. Throws UsageError if the earlier run is of another build or machine, or has a series
// that `plans` lack.
Results CarryOver(const Results& earlier, const Results& fresh, std::vector<SeriesPlan>& plans);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RESUME_H_
