// Maps values to places along an axis, and chooses its ticks.

#ifndef BENCH_REPORT_CHART_AXIS_H_
#define BENCH_REPORT_CHART_AXIS_H_

#include <string>
#include <vector>

#include "bench/results/metric.h"

namespace ladder::bench {

struct Tick {
  double position = 0;
  std::string label;
};

// Positions run from 0 to 1. An axis holds all the values that it was made for.
class Axis {
 public:
  // A logarithmic scale has no place for zero. If `values` has one, a strip at the start of the
  // axis, set apart from the scale, stands for it. `max_ticks` is 4 or more, and omits that
  // strip's.
  static Axis Logarithmic(const std::vector<double>& values, Unit unit, int max_ticks);
  // Of counts, from zero.
  static Axis Linear(const std::vector<double>& values, int max_ticks);

  double Position(double value) const;
  const std::vector<Tick>& ticks() const { return ticks_; }
  // Where the strip for zero ends, or 0 if there is none.
  double zero_strip() const { return zero_strip_; }

 private:
  Axis() = default;

  bool logarithmic_ = false;
  double low_ = 0;
  double high_ = 1;
  double zero_strip_ = 0;
  std::vector<Tick> ticks_;
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_AXIS_H_
