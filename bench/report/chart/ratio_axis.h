// The axis and the colours of charts of changes.

#ifndef BENCH_REPORT_CHART_RATIO_AXIS_H_
#define BENCH_REPORT_CHART_RATIO_AXIS_H_

#include <vector>

#include "bench/report/chart/palette.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

Pen PenOf(Verdict verdict);

// Logarithmic, with positions from 0 to 1.
class RatioAxis {
 public:
  // It holds twice the threshold on either side of 1, all `ratios` but 0, and those of `if_near`
  // that do not dwarf them.
  RatioAxis(const std::vector<double>& ratios, const std::vector<double>& if_near,
            double threshold);

  // What it does not hold is put at its end.
  double Position(double ratio) const;

  // Round ratios, from 1 outwards, whose positions are at least `gap` apart.
  std::vector<double> Ticks(double gap) const;

 private:
  void Include(double log_ratio);

  double low_;
  double high_;
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_RATIO_AXIS_H_
