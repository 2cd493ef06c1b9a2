// The middle and the spread of a few samples, by measures that an outlier cannot move.

#ifndef BENCH_ANALYZE_RACE_SPREAD_H_
#define BENCH_ANALYZE_RACE_SPREAD_H_

#include <vector>

#include "bench/results/series.h"

namespace ladder::bench {

struct Spread {
  double low = 0;  // The first quartile.
  double median = 0;
  double high = 0;  // The third quartile.

  // The range as a share of the median.
  double Relative() const { return median > 0 ? (high - low) / median : 0; }
};

// `samples` must not be empty.
Spread SpreadOf(const std::vector<double>& samples);

// Of a point that has a time: its interval, or where it has none, its quartiles.
inline Spread TimeSpread(const Point& point) {
  if (point.interval) return {point.interval->low, point.time(), point.interval->high};
  return SpreadOf(point.values.Samples(Metric::kTime));
}

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RACE_SPREAD_H_
