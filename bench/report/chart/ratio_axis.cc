#include "bench/report/chart/ratio_axis.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ladder::bench {

Pen PenOf(Verdict verdict) {
  if (verdict == Verdict::kSlower || verdict == Verdict::kMore) return kWorsePen;
  if (verdict == Verdict::kFaster || verdict == Verdict::kLess) return kBetterPen;
  return verdict == Verdict::kSame ? kNeutralPen : kUnsurePen;
}

RatioAxis::RatioAxis(const std::vector<double>& ratios, const std::vector<double>& if_near,
                     double threshold)
    : low_(-std::max(0.01, 2 * std::log1p(threshold))), high_(-low_) {
  for (const double ratio : ratios) {
    if (ratio > 0) Include(std::log(ratio));
  }
  const double lowest = low_ - (high_ - low_);
  const double highest = high_ + (high_ - low_);
  for (const double ratio : if_near) Include(std::clamp(std::log(ratio), lowest, highest));
  const double margin = 0.03 * (high_ - low_);
  low_ -= margin;
  high_ += margin;
}

double RatioAxis::Position(double ratio) const {
  return std::clamp((std::log(ratio) - low_) / (high_ - low_), 0.0, 1.0);
}

std::vector<double> RatioAxis::Ticks(double gap) const {
  const std::vector<double> up = {1.005, 1.01, 1.02, 1.05, 1.1, 1.2, 1.5, 2,
                                  3,     5,    10,   100,  1e3, 1e4, 1e6};
  const std::vector<double> down = {0.995, 0.99, 0.98, 0.95, 0.9,  0.8,  0.7,
                                    0.5,   0.25, 0.1,  0.01, 1e-3, 1e-4, 1e-6};
  std::vector<double> ticks = {1};
  for (const std::vector<double>& outwards : {up, down}) {
    double last = 1;
    for (const double ratio : outwards) {
      const bool inside = std::log(ratio) > low_ && std::log(ratio) < high_;
      if (inside && std::abs(Position(ratio) - Position(last)) >= gap)
        ticks.push_back(last = ratio);
    }
  }
  return ticks;
}

void RatioAxis::Include(double log_ratio) {
  low_ = std::min(low_, log_ratio);
  high_ = std::max(high_, log_ratio);
}

}  // namespace ladder::bench
