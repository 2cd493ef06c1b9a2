#include "bench/analyze/race/break_even.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ladder::bench {

StructureCost::StructureCost(const Series& series, std::int64_t data_size) {
  for (const Point& point : series.points) {
    if (point.size() != data_size || point.at.size() != 2 ||
        !point.values.Has(Metric::kBuildTime) || !point.values.Has(Metric::kQueryTime))
      continue;
    points_.push_back(&point);
  }
}

const Point& StructureCost::PointNear(std::int64_t queries) const {
  const auto above = std::ranges::upper_bound(points_, queries, {},
                                              [](const Point* point) { return point->at[1]; });
  return above == points_.begin() ? **above : *above[-1];
}

double StructureCost::Nanoseconds(double queries) const {
  const auto count = [](const Point* point) { return std::max(1.0, 1.0 * point->at[1]); };
  const auto by = [](const Point* point, double asked) {
    return *point->values.Of(Metric::kBuildTime) + asked * *point->values.Of(Metric::kQueryTime);
  };
  const auto above = std::ranges::lower_bound(points_, queries, {}, count);
  if (above == points_.begin()) return by(*above, queries);
  const Point* const below = above[-1];
  if (above == points_.end()) return by(below, queries);
  return std::lerp(by(below, count(below)), by(*above, count(*above)),
                   (queries - count(below)) / (count(*above) - count(below)));
}

BreakEven BreakEvenOf(const StructureCost& one, const StructureCost& other) {
  constexpr double kClearLead = 1.1;
  constexpr double kStep = 1.02;
  constexpr int kSteps = 1400;  // To 10^12 queries.
  BreakEven found;
  double crossing = 0;  // Where the order last changed, by however little.
  bool led = false;
  for (int step = 0; step < kSteps; ++step) {
    const double queries = std::pow(kStep, step);
    const double lead = other.Nanoseconds(queries) / one.Nanoseconds(queries);
    if (std::exchange(led, lead > 1) != (lead > 1)) crossing = queries;
    if (std::max(lead, 1 / lead) < kClearLead) continue;
    if (led ? found.trails_in_the_end : found.leads_in_the_end) found.queries = crossing;
    found.leads_in_the_end = led;
    found.trails_in_the_end = !led;
  }
  return found;
}

}  // namespace ladder::bench
