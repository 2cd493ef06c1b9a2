#ifndef BENCH_JOBS_RUN_RESUME_H_
#define BENCH_JOBS_RUN_RESUME_H_

#include <vector>

#include "bench/jobs/sweep_plan.h"
#include "bench/results/formats/journal.h"
#include "bench/results/results.h"

namespace ladder::bench {

RunIdentity IdentityOf(const std::vector<SeriesPlan>& plans, const std::string& built);

// Gives each plan what the `unfinished` run measured of it, and returns those cases and its faults.
// Whatever ended a series is tried again, since its cause may be gone. So is an outside program,
// which may have changed unseen. Throws UsageError if that run is of another build, input or
// machine, or has a series that `plans` lack.
Results CarryOver(const UnfinishedRun& unfinished, const Results& fresh,
                  const RunIdentity& identity, std::vector<SeriesPlan>& plans);

// A crash or a wrong answer stands until its series has been measured at that size or above.
void KeepUnmendedFaults(const Results& carried, Results& results);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_RESUME_H_
