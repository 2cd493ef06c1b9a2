#include "bench/analyze/outlook.h"

#include <algorithm>
#include <cmath>

#include "bench/analyze/claims.h"
#include "bench/analyze/spread.h"
#include "bench/results/trend_file.h"

namespace ladder::bench {
namespace {

constexpr double kClearLead = 1.1;

// Costs are straight lines on a log-log scale, or for an exponential on a linear scale of sizes.
double Along(double size, bool exponential) { return exponential ? size : std::log(size); }

std::optional<Crossover> LastCrossover(const Series& a, const Series& b) {
  struct Lead {
    double size;
    double log_ratio;
  };
  std::optional<Crossover> crossover;
  std::optional<Lead> last;
  for (const Measurement* mine : a.measurements) {
    const Measurement* theirs = b.At(mine->id.size);
    if (theirs == nullptr || mine->id.size < 1) continue;
    const Spread x = SpreadOf(mine->samples);
    const Spread y = SpreadOf(theirs->samples);
    const Lead lead{static_cast<double>(mine->id.size), std::log(x.median / y.median)};
    if (std::abs(lead.log_ratio) < std::log(kClearLead) || (x.low <= y.high && y.low <= x.high))
      continue;
    if (last && (last->log_ratio < 0) != (lead.log_ratio < 0)) {
      const double size =
          last->size *
          std::pow(lead.size / last->size, last->log_ratio / (last->log_ratio - lead.log_ratio));
      crossover = lead.log_ratio < 0 ? Crossover{&a, &b, size} : Crossover{&b, &a, size};
    }
    last = lead;
  }
  return crossover;
}

}  // namespace

std::vector<Crossover> CrossoversOf(const Race& race) {
  std::vector<Crossover> crossovers;
  for (auto a = race.series.begin(); a != race.series.end(); ++a) {
    for (auto b = a + 1; b != race.series.end(); ++b) {
      if (a->HasFault() || b->HasFault()) continue;
      if (const std::optional<Crossover> crossover = LastCrossover(*a, *b))
        crossovers.push_back(*crossover);
    }
  }
  std::ranges::stable_sort(crossovers, {}, &Crossover::size);
  return crossovers;
}

Outlook::Outlook(const ProblemInfo& problem, const Series& series)
    : problem_(problem),
      series_(series),
      trends_(TrendsOf(series.Name(), series.measurements)),
      checks_(CheckClaims(trends_, series.claims)) {}

double Outlook::ValueAt(const std::vector<Observation>& points, const ClaimCheck& check,
                        double size) const {
  // A bound may be far too steep, and a broken claim is no guide. Else the claim is the surer.
  const bool doubtful = check.claimed.upper_bound || check.holds == false;
  const Growth& growth =
      doubtful && check.measured.growth ? *check.measured.growth : check.claimed.growth;
  if (points.empty()) return HUGE_VAL;
  const auto above = std::ranges::lower_bound(points, size, {}, &Observation::size);
  if (above == points.begin()) return above->value;
  const Observation& below = above[-1];
  if (above == points.end()) {
    return below.value > 0 ? below.value * std::exp(growth.LogAt(size) -
                                                    growth.LogAt(std::max(1.0, below.size)))
                           : 0;
  }
  if (below.value <= 0 || below.size < 1) return above->value;
  const auto along = [&](double n) { return Along(n, growth.IsExponential()); };
  const double share = (along(size) - along(below.size)) / (along(above->size) - along(below.size));
  return below.value * std::pow(above->value / below.value, share);
}

double Outlook::NanosecondsAt(double size) const {
  return ValueAt(trends_[0].observations, checks_[0], size);
}

double Outlook::BytesAt(double size) const {
  return ValueAt(trends_[1].observations, checks_[1], size) +
         ValueAt(trends_[2].observations, checks_[2], size);
}

Reach Outlook::ReachWithin(double limit, double (Outlook::*cost)(double) const) const {
  const bool refused =
      series_.stop && (series_.HasFault() || series_.stop->reason == StopReason::kDeclined);
  const std::int64_t measured = series_.measurements.back()->id.size;
  const std::int64_t largest = refused ? measured : std::max(measured, problem_.max_size);
  std::int64_t size = 0;
  for (std::int64_t step = std::int64_t{1} << 62; step > 0; step /= 2) {
    if (step <= largest - size && (this->*cost)(size + step) <= limit) size += step;
  }
  return {.size = size, .extrapolated = size > measured, .any = size >= problem_.max_size};
}

Reach Outlook::ReachInTime(double nanoseconds) const {
  return ReachWithin(nanoseconds, &Outlook::NanosecondsAt);
}

Reach Outlook::ReachInMemory(double bytes) const { return ReachWithin(bytes, &Outlook::BytesAt); }

const Measurement* FirstPast(const Cache& cache, const Series& series) {
  const auto first = std::ranges::find_if(series.measurements, [&](const Measurement* measurement) {
    const MemoryUse& use = measurement->memory;
    return use.data_bytes + use.Total().value_or(use.heap_bytes) > cache.size;
  });
  return first == series.measurements.end() || first == series.measurements.begin() ? nullptr
                                                                                    : *first;
}

}  // namespace ladder::bench
