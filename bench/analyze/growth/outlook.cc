#include "bench/analyze/growth/outlook.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "bench/analyze/growth/claims.h"
#include "bench/analyze/growth/fit.h"

namespace ladder::bench {
namespace {

// Costs are straight lines on a log-log scale, or for an exponential on a linear scale of sizes.
double Along(double size, bool exponential) { return exponential ? size : std::log(size); }

// Until the size is well past the parameters that are held still, any term may lead: n is within n
// m, and hidden under n + m.
bool IsBelowAHeldSize(const std::vector<Observation>& points, const Line& line) {
  for (std::size_t i = 0; i < line.through.size(); ++i) {
    if (!line.Moves(i) && (points.empty() || points.back().size <= 4 * line.through[i]))
      return true;
  }
  return false;
}

}  // namespace

Outlook::Outlook(const ProblemInfo& problem, const Entrant& series)
    : problem_(problem), series_(series) {
  for (const Metric metric : {Metric::kTime, Metric::kHeap, Metric::kStack, Metric::kResident})
    AddCost(metric);
  // Static storage is recorded only where there is much of it.
  Cost& statics = costs_[Metric::kStatic];
  for (const Point& point : series.points)
    statics.points.push_back({1.0 * point.size(), point.values.Of(Metric::kStatic).value_or(0)});
  if (statics.points.back().value == 0) statics.guide = Growth();
}

void Outlook::AddCost(Metric metric) {
  const Trend trend = TrendOf(series_, metric);
  if (trend.observations.empty() && trend.unknown.empty()) return;
  Cost& cost = costs_[metric];
  if (trend.unknown.empty()) cost.points = trend.observations;
  const std::optional<Claim> claim = series_.ClaimOf(metric);
  std::optional<Growth> seen = FitGrowth(TrendOf(series_, JudgedBy(series_, metric))).IfSure();
  // A level may be only a floor: the frames of malloc, or what a parameter that is held costs.
  const bool has_floor = metric == Metric::kStack || series_.line.through.size() > 1;
  if (has_floor && seen == Growth() && (!claim || claim->growth != Growth())) seen.reset();
  if (!claim) {
    cost.guide = cost.sighting.seen = seen;
    return;
  }
  const ClaimCheck check = CheckClaim(series_, metric, *claim);
  const bool is_refuted =
      seen && check.holds == false && !IsBelowAHeldSize(check.observations, series_.line);
  if (is_refuted || (check.holds == true && seen && BearsOut(*seen, *claim)))
    cost.sighting = {seen, is_refuted};
  cost.guide =
      claim->upper_bound || is_refuted || check.hides_work ? cost.sighting.seen : claim->growth;
}

std::optional<Sighting> Outlook::SightingOf(Metric metric) const {
  return costs_.contains(metric) ? std::optional(costs_.at(metric).sighting) : std::nullopt;
}

std::optional<double> Outlook::Cost::At(double size) const {
  if (points.empty()) return std::nullopt;
  const auto above = std::ranges::lower_bound(points, size, {}, &Observation::size);
  if (above == points.begin()) return above->value;
  const Observation& below = above[-1];
  if (above == points.end()) {
    if (!guide) return std::nullopt;
    return below.value > 0 ? below.value * std::exp(guide->LogAt(size) -
                                                    guide->LogAt(std::max(1.0, below.size)))
                           : 0;
  }
  if (below.value <= 0 || below.size < 1) return above->value;
  const auto along = [&](double n) { return Along(n, guide && guide->IsExponential()); };
  const double share = (along(size) - along(below.size)) / (along(above->size) - along(below.size));
  return below.value * std::pow(above->value / below.value, share);
}

std::optional<double> Outlook::BytesAt(double size) const {
  if (costs_.contains(Metric::kResident)) return costs_.at(Metric::kResident).At(size);
  double bytes = 0;
  for (const Metric part : {Metric::kHeap, Metric::kStack, Metric::kStatic}) {
    const std::optional<double> own =
        costs_.contains(part) ? costs_.at(part).At(size) : std::nullopt;
    if (!own) return std::nullopt;
    bytes += *own;
  }
  return bytes;
}

// Whether the series ended in a way that going on by its growth would not have foretold.
bool Outlook::StopRefutes(CostAt cost, double limit) const {
  constexpr double kSurprise = 2;
  const Stop* const stop = series_.stop();
  if (!stop || stop->cause != StopCause::kApproach) return false;
  if (stop->reason == StopReason::kTime) {
    return cost == &Outlook::NanosecondsAt &&
           kSurprise * NanosecondsAt(stop->size()).value_or(0) < stop->limit_ns.value_or(1e9);
  }
  return cost == &Outlook::NanosecondsAt || IsFault(stop->reason) ||
         stop->reason == StopReason::kDeclined || BytesAt(stop->size()).value_or(0) < limit;
}

std::optional<Reach> Outlook::ReachWithin(double limit, CostAt cost) const {
  const std::int64_t measured = series_.points.back().size();
  const bool refuted = StopRefutes(cost, limit);
  const bool goes_on = !refuted && (this->*cost)(measured + 1.0);
  const ParameterInfo& parameter = problem_.parameters[series_.line.lead()];
  const std::int64_t most =
      parameter.at_most ? series_.line.through[*parameter.at_most] : parameter.max;
  const std::int64_t largest = goes_on ? std::max(measured, most) : measured;
  std::int64_t size = 0;
  for (std::int64_t step = std::int64_t{1} << 62; step > 0; step /= 2) {
    if (step <= largest - size && (this->*cost)(size + step).value_or(HUGE_VAL) <= limit)
      size += step;
  }
  if (size == 0) return std::nullopt;
  return Reach{
      .size = size,
      .extrapolated = size > measured,
      .at_least = size == largest,
      .any = goes_on && size == largest && (this->*cost)(2.0 * size) == (this->*cost)(4.0 * size)};
}

std::optional<Reach> Outlook::ReachInTime(double nanoseconds) const {
  return ReachWithin(nanoseconds, &Outlook::NanosecondsAt);
}

std::optional<Reach> Outlook::ReachInMemory(double bytes) const {
  return ReachWithin(bytes, &Outlook::BytesAt);
}

const Point* FirstPast(const Cache& cache, const Series& series) {
  const auto first = std::ranges::find_if(series.points, [&](const Point& point) {
    const Values& values = point.values;
    return values.Of(Metric::kData).value_or(0) +
               values.Memory().value_or(values.Of(Metric::kHeap).value_or(0)) >
           cache.size;
  });
  return first == series.points.end() || first == series.points.begin() ? nullptr : &*first;
}

}  // namespace ladder::bench
