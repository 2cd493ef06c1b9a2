#include "bench/analyze/outlook.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>

#include "bench/analyze/claims.h"
#include "bench/analyze/fit.h"
#include "bench/results/formats/timings_file.h"

namespace ladder::bench {
namespace {

// Over less than this, a fixed overhead or a few frames of malloc can pass for a class.
constexpr double kLeastRise = 1.5;
constexpr double kLeastRiseOfStack = 2048;
// To call a claim wrong, the values must drift from it by this factor.
constexpr double kLeastDrift = 2;

// Costs are straight lines on a log-log scale, or for an exponential on a linear scale of sizes.
double Along(double size, bool exponential) { return exponential ? size : std::log(size); }

Sighting SightingOf(const Trend& trend, const ClaimCheck& check, bool has_claim) {
  const Fit fit = FitGrowth(trend);
  if (!fit.growth || !fit.also.empty() || check.hides_work) return {};
  const auto [top_size, top] = check.observations.back();
  const auto [low_size, low] = check.observations[check.observations.size() / 3];
  const bool is_level = *fit.growth == Growth();
  if (!is_level &&
      (top < kLeastRise * low || (trend.metric == "stack" && top < low + kLeastRiseOfStack)))
    return {};

  const std::weak_ordering order = CompareGrowth(*fit.growth, check.claimed.growth);
  if (!has_claim || std::is_eq(order) || (std::is_lt(order) && check.claimed.upper_bound))
    return {.seen = fit.growth};
  // The claim may be a class that the fit does not try by itself.
  const Growth& claimed = check.claimed.growth;
  const double drift =
      std::log((top + 1) / (low + 1)) - claimed.LogAt(top_size) + claimed.LogAt(low_size);
  if (check.holds != false || std::abs(drift) < std::log(kLeastDrift)) return {};
  // Small calls may hide a few frames more or less under those of malloc.
  if (trend.metric == "stack" && top < kLeastRiseOfStack) return {};
  return {.seen = fit.growth, .refutes_claim = true};
}

}  // namespace

Outlook::Cost Outlook::CostOf(const Trend& values, const Trend& judged,
                              const ClaimCheck& check) const {
  Cost cost{.points = values.observations,
            .sighting = SightingOf(judged, check, !series_.approach->IsProgram()),
            .guide = {}};
  if (!values.unknown.empty()) cost.points.clear();
  if (!check.claimed.upper_bound && check.holds != false && !check.hides_work) {
    cost.guide = check.claimed.growth;
  } else {
    cost.guide = cost.sighting.seen;
  }
  return cost;
}

Outlook::Outlook(const ProblemInfo& problem, const Series& series)
    : problem_(problem), series_(series) {
  const std::vector<Trend> trends = TrendsOf(series.Name(), series.measurements);
  const std::array<ClaimCheck, 3> checks = CheckClaims(trends, series.claims);
  time_ = CostOf(trends[0], trends.back().metric == "work" ? trends.back() : trends[0], checks[0]);
  heap_ = CostOf(trends[1], trends[1], checks[1]);
  stack_ = CostOf(trends[2], trends[2], checks[2]);
  for (const Measurement* each : series.measurements)
    static_.points.push_back({1.0 * each->id.size, 1.0 * each->memory.static_bytes});
  if (static_.points.back().value == 0) static_.guide = Growth();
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
  double bytes = 0;
  for (const Cost* part : {&heap_, &stack_, &static_}) {
    if (!part->At(size)) return std::nullopt;
    bytes += *part->At(size);
  }
  return bytes;
}

// Whether the series ended in a way that going on by its growth would not have foretold.
bool Outlook::StopRefutes(CostAt cost, double limit) const {
  const Stop* const stop = series_.stop;
  if (!stop || stop->in_generator || stop->detail == kBudgetRanOut) return false;
  if (stop->reason == StopReason::kTime) {
    return cost == &Outlook::NanosecondsAt &&
           NanosecondsAt(stop->id.size).value_or(0) < stop->limit_ns.value_or(1e9);
  }
  return cost == &Outlook::NanosecondsAt || IsFault(stop->reason) ||
         stop->reason == StopReason::kDeclined || BytesAt(stop->id.size).value_or(0) < limit;
}

std::optional<Reach> Outlook::ReachWithin(double limit, CostAt cost) const {
  const std::int64_t measured = series_.measurements.back()->id.size;
  const bool refuted = StopRefutes(cost, limit);
  const bool goes_on = !refuted && (this->*cost)(measured + 1.0);
  const std::int64_t largest = goes_on ? std::max(measured, problem_.max_size) : measured;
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

const Measurement* FirstPast(const Cache& cache, const Series& series) {
  const auto first = std::ranges::find_if(series.measurements, [&](const Measurement* measurement) {
    const MemoryUse& use = measurement->memory;
    return use.data_bytes + use.Total().value_or(use.heap_bytes) > cache.size;
  });
  return first == series.measurements.end() || first == series.measurements.begin() ? nullptr
                                                                                    : *first;
}

}  // namespace ladder::bench
