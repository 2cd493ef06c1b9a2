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

struct SampledCase {
  std::vector<Values> launches;
  std::vector<double> loads{};  // Of the CPU, around each sample that was gauged.
};

// How disturbed a whole run was.
struct RunNoise {
  // How much slower than their quiet selves the cases were, on a log scale: at the third quartile
  // of their samples, for the median case.
  double slowdown = 0;
  // Both are 0 if nothing was gauged.
  double quiet_load = 0;
  double usual_load = 0;
};

RunNoise NoiseOf(const std::vector<SampledCase>& cases);

// Gives `point` `count` samples that span the quickest sixth of those of `sampled`, or fewer if
// fewer were gauged as quiet; and an interval for their median.
void SetQuietTime(const SampledCase& sampled, int count, const RunNoise& noise, Point& point);

}  // namespace ladder::bench

#endif  // BENCH_MEASURE_QUIET_TIME_H_
