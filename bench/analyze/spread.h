// The middle and the spread of a few samples, by measures that an outlier cannot move.

#ifndef BENCH_ANALYZE_SPREAD_H_
#define BENCH_ANALYZE_SPREAD_H_

#include <vector>

namespace ladder::bench {

struct Spread {
  double low = 0;  // The first quartile.
  double median = 0;
  double high = 0;  // The third quartile.

  // The interquartile range as a share of the median.
  double Relative() const { return median > 0 ? (high - low) / median : 0; }
};

// `samples` must not be empty.
Spread SpreadOf(const std::vector<double>& samples);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_SPREAD_H_
