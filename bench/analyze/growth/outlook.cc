#include "bench/analyze/growth/outlook.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstddef>

#include "bench/analyze/growth/claims.h"
#include "bench/analyze/growth/fit.h"
#include "bench/analyze/growth/observations.h"

namespace ladder::bench {
namespace {

// Over less than this, a fixed overhead or a few frames of malloc can pass for a class.
constexpr double kLeastRise = 1.5;
constexpr double kLeastRiseOfStack = 2048;
// To call a claim wrong, the values must drift from it by this factor.
constexpr double kLeastDrift = 2;

// Costs are straight lines on a log-log scale, or for an exponential on a linear scale of sizes.
double Along(double size, bool exponential) { return exponential ? size : std::log(size); }

Sighting SeenIn(const Trend& trend, const std::optional<ClaimCheck>& check) {
  const Fit fit = FitGrowth(trend);
  if (!fit.growth || !fit.also.empty() || (check && check->hides_work)) return {};
  const std::vector<Observation> points = BySize(trend.observations);
  const auto [top_size, top] = points.back();
  const auto [low_size, low] = points[points.size() / 3];
  const bool is_stack = trend.metric == Metric::kStack;
  const bool is_level = *fit.growth == Growth();
  if (!is_level && (top < kLeastRise * low || (is_stack && top < low + kLeastRiseOfStack)))
    return {};
  if (!check) return {.seen = fit.growth};

  const Growth& claimed = check->claimed.growth;
  const std::weak_ordering order = CompareGrowth(*fit.growth, claimed);
  if (std::is_eq(order) || (std::is_lt(order) && check->claimed.upper_bound))
    return {.seen = fit.growth};
  // The claim may be a class that the fit does not try by itself.
  const double drift =
      std::log((top + 1) / (low + 1)) - claimed.LogAt(top_size) + claimed.LogAt(low_size);
  if (check->holds != false || std::abs(drift) < std::log(kLeastDrift)) return {};
  // Small calls may hide a few frames more or less under those of malloc.
  if (is_stack && top < kLeastRiseOfStack) return {};
  return {.seen = fit.growth, .refutes_claim = true};
}

// Whether growth past a bound may only be using up its slack: n^2 is within n m for as long as n is
// below an m that is held still.
bool MayBeWithinBound(const ClaimCheck& check, const Line& line) {
  if (!check.claimed.upper_bound) return false;
  for (std::size_t i = 0; i < line.through.size(); ++i) {
    if (!line.Moves(i) && check.observations.back().size <= line.through[i]) return true;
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
  std::optional<ClaimCheck> check;
  if (const auto claim = series_.ClaimOf(metric)) check = CheckClaim(series_, metric, *claim);

  Cost& cost = costs_[metric];
  if (trend.unknown.empty()) cost.points = trend.observations;
  cost.sighting = SeenIn(TrendOf(series_, JudgedBy(series_, metric)), check);
  const bool trusted =
      check && !check->claimed.upper_bound && check->holds != false && !check->hides_work;
  // What a parameter that is held still costs may hide all growth so far.
  const bool has_held = series_.line.alone && series_.line.through.size() > 1;
  const bool is_claimed_level = check && check->claimed.growth == Growth();
  if (has_held && cost.sighting.seen == Growth() && !is_claimed_level) cost.sighting = {};
  if (cost.sighting.refutes_claim && MayBeWithinBound(*check, series_.line)) cost.sighting = {};
  cost.guide = trusted ? check->claimed.growth : cost.sighting.seen;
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
