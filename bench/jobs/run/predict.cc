#include "bench/jobs/run/predict.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>

#include "bench/results/line.h"
#include "ladder/formula.h"

namespace ladder::bench {
namespace {

double LogDistance(const Arguments& a, const Arguments& b) {
  double distance = 0;
  for (std::size_t i = 0; i < a.size(); ++i)
    distance += std::abs(std::log1p(a[i]) - std::log1p(b[i]));
  return distance;
}

// With no claim, the cost is reckoned by the product of the parameters.
double LogSteps(const std::optional<Formula>& claim, const Arguments& at) {
  return claim ? claim->LogAt(at) : LogDistance(at, Arguments(at.size()));
}

const Point* NearestBelow(const std::vector<Point>& measured, const Arguments& at) {
  const Point* base = nullptr;
  for (const Point& point : measured) {
    if (IsWithin(point.at, at) && (!base || LogDistance(point.at, at) < LogDistance(base->at, at)))
      base = &point;
  }
  return base;
}

// The share of the claimed growth in one parameter that the few sizes below `base` have shown.
double ShareSeen(const std::optional<Formula>& claim, const std::vector<Point>& measured,
                 const Point& base, std::size_t parameter) {
  constexpr int kFewSizes = 3;
  const Line line = {base.at, parameter};
  const Point* earlier = &base;
  int taken = 0;
  for (auto point = measured.rbegin(); point != measured.rend() && taken < kFewSizes; ++point) {
    if (point->at >= base.at || !line.Has(point->at)) continue;
    earlier = &*point;
    ++taken;
  }
  const double foretold = LogSteps(claim, base.at) - LogSteps(claim, earlier->at);
  if (foretold <= 0) return 0;
  return std::clamp(std::log(base.time() / earlier->time()) / foretold, 0.0, claim ? 1 : HUGE_VAL);
}

}  // namespace

// A tight claim scales the time. A mere bound may be far too steep, and there may be no claim, so
// then the growth that has been seen counts.
double PredictCallSeconds(const SeriesPlan& plan, const std::vector<Point>& measured,
                          const Arguments& at) {
  const Point* const base = NearestBelow(measured, at);
  double most_ns = HUGE_VAL;
  for (const Point& point : measured) {
    if (IsWithin(at, point.at)) most_ns = std::min(most_ns, point.time());
  }
  if (!base) return 0;
  if (plan.approach->IsMostlyStartup(base->time())) return base->time() / 1e9;

  const std::optional<Formula> claim = plan.approach->ClaimOn(plan.shape, Metric::kTime);
  double log_growth = 0;
  Arguments reached = base->at;
  for (std::size_t i = 0; i < at.size(); ++i) {
    const double before = LogSteps(claim, reached);
    reached[i] = at[i];
    const double share = claim && !claim->upper_bound ? 1 : ShareSeen(claim, measured, *base, i);
    log_growth += share * (LogSteps(claim, reached) - before);
  }
  return std::min(most_ns, base->time() * std::exp(log_growth)) / 1e9;
}

double PredictItems(const std::vector<Point>& measured, const Arguments& at) {
  const Point* const base = NearestBelow(measured, at);
  if (!base) return 0;
  return base->items * std::reduce(at.begin(), at.end(), 1.0) /
         std::reduce(base->at.begin(), base->at.end(), 1.0);
}

}  // namespace ladder::bench
