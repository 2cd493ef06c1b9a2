#ifndef BENCH_JOBS_RUN_IMPOSSIBLE_TIME_H_
#define BENCH_JOBS_RUN_IMPOSSIBLE_TIME_H_

#include "bench/harness/harness.h"
#include "bench/jobs/run/climb.h"
#include "bench/results/series.h"

namespace ladder::bench {

// If some time of `series`, which `climb` has measured, is less than its counted work allows, none
// of them can be believed. They give way to a stop that says so. Its answers are right, so it is no
// fault.
void DropImpossibleTimes(Series& series, const Climb& climb, Harness& harness,
                         const LaunchOptions& launch);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_IMPOSSIBLE_TIME_H_
