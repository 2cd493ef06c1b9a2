// From a case's samples to its time on a quiet machine, and how sure that is.
//
// Noise only adds time, and a ratio of two times belongs to one state of the machine. The quiet
// state is the one that comes back tomorrow, so the quickest samples are those that count.

#ifndef BENCH_MEASURE_QUIET_TIME_H_
#define BENCH_MEASURE_QUIET_TIME_H_

#include <vector>

#include "bench/results/metric.h"
#include "bench/results/series.h"

namespace ladder::bench {

// How much slower than their quiet selves the cases of a run were, on a log scale: at the third
// quartile of their samples, for the median case. Each case has the samples of each of its
// launches.
double UsualSlowdown(const std::vector<std::vector<Values>>& cases);

// Gives `point` `count` samples that span the quickest sixth of those in `launches`, and an
// interval for their median.
void SetQuietTime(const std::vector<Values>& launches, int count, double usual_slowdown,
                  Point& point);

}  // namespace ladder::bench

#endif  // BENCH_MEASURE_QUIET_TIME_H_
