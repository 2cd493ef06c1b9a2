// Makes observations fit to be fitted.

#ifndef BENCH_ANALYZE_GROWTH_OBSERVATIONS_H_
#define BENCH_ANALYZE_GROWTH_OBSERVATIONS_H_

#include <cstddef>
#include <vector>

#include "bench/analyze/growth/trend.h"

namespace ladder::bench {

// Fewer cannot show a class.
inline constexpr std::size_t kFewestSizes = 4;

// One for each size from 1 up, rising, with the median of its values. Past a few dozen sizes,
// neighbours on a log scale are represented by their middle one.
std::vector<Observation> BySize(std::vector<Observation> observations);

struct Curve {
  std::vector<Observation> points;  // As BySize gives them.
  bool is_time = false;
  double tick = 0;  // Of a coarse clock, or whatever else its values are a whole number of.

  // How far rounding may have moved a value, on a log scale.
  double BlurAt(std::size_t i) const { return tick / (2 * points[i].value + tick); }
};

Curve CurveOf(const Trend& trend);

// The largest sizes, as far as they are well above the least value. That stands for the start-up,
// and is taken off.
std::vector<Observation> AboveStartup(const std::vector<Observation>& points);

struct Slope {
  double value = 0;
  double error = 0;  // Its standard error.
};

// By least squares, of three points or more.
Slope SlopeOf(const std::vector<double>& xs, const std::vector<double>& ys);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_OBSERVATIONS_H_
