#ifndef BENCH_JOBS_RUN_PREDICT_H_
#define BENCH_JOBS_RUN_PREDICT_H_

#include <vector>

#include "bench/jobs/sweep_plan.h"
#include "bench/results/series.h"

namespace ladder::bench {

// How long a call at that size will take, going by the nearest of `measured` below it. It is 0 if
// there is nothing to go by.
double PredictCallSeconds(const SeriesPlan& plan, const std::vector<Point>& measured,
                          const Arguments& at);

// How many values its input will hold, going by the nearest below it and the sum of its parameters.
// It is 0 if there is none.
double PredictItems(const std::vector<Point>& measured, const Arguments& at);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_PREDICT_H_
