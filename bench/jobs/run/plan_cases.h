// Chooses the sizes at which a run tries each series.

#ifndef BENCH_JOBS_RUN_PLAN_CASES_H_
#define BENCH_JOBS_RUN_PLAN_CASES_H_

#include <cstdint>
#include <vector>

#include "bench/jobs/sweep_plan.h"
#include "bench/support/arguments.h"
#include "bench/support/size_grid.h"

namespace ladder::bench {

// A curve for each parameter, through the usual size; and where there are two, a grid for a map.
std::vector<PlannedCase> CasesToClimb(const SeriesPlan& plan, Density density,
                                      std::int64_t max_size);

// Gives each plan those of `sizes` that suit its shape, and drops the plans that get none. Throws
// UsageError if a size is out of range, or suits no shape.
void UseNamedSizes(const std::vector<Arguments>& sizes, std::vector<SeriesPlan>& plans);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_PLAN_CASES_H_
