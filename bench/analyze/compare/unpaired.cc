#include "bench/analyze/compare/unpaired.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "bench/analyze/compare/paired.h"
#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

// Taken as the error of one sample where there are too few to show it.
constexpr double kAssumedError = 0.04;
// A busy machine can double the wall time of a case that never waits.
constexpr double kSureWaitRatio = 3;

const std::vector<double>& TimesBy(Clock clock, const Point& point) {
  const Metric metric = clock == Clock::kCpu ? Metric::kCpuTime : Metric::kWallTime;
  return point.values.Samples(point.values.Has(metric) ? metric : Metric::kTime);
}

bool SurelyWaits(const Point& point) {
  return std::ranges::min(TimesBy(Clock::kWall, point)) >
         kSureWaitRatio * Median(TimesBy(Clock::kCpu, point));
}

// Of the logarithm of the median. For normal noise that is 1.25 deviations over sqrt(n), and the
// interquartile range is 1.35 deviations.
double StandardError(Clock clock, const Point& point) {
  if (point.standard_error) return *point.standard_error;
  // A suite saves only the middle of its CPU times.
  const std::vector<double>& times =
      TimesBy(TimesBy(clock, point).size() < 3 ? Clock::kWall : clock, point);
  if (times.size() < 3) return kAssumedError;
  const double range = (Quantile(times, 0.75) - Quantile(times, 0.25)) / Median(times);
  return 1.25 / 1.35 * range / std::sqrt(times.size());
}

Change ChangeBy(Clock clock, const Point& before, const Point& after, double threshold,
                std::size_t cases) {
  Change change{.name = "",
                .old_value = Median(TimesBy(clock, before)),
                .new_value = Median(TimesBy(clock, after)),
                .clock = clock};
  const double ratio = change.ratio.emplace(*change.new_value / *change.old_value);
  const auto judge = [&](double log_margin) {
    change.interval = {ratio / std::exp(log_margin), ratio * std::exp(log_margin)};
    change.verdict = VerdictOf(ratio, *change.interval, threshold);
  };
  // A normal value lies more than sqrt(2 ln(1/p)) deviations out with chance below p.
  const double deviations = std::sqrt(2 * std::log(cases / kFalseAlarmRate));
  const double noise =
      deviations * std::hypot(StandardError(clock, before), StandardError(clock, after));
  judge(noise);
  if (change.verdict != Verdict::kSame) judge(std::hypot(noise, std::log1p(kDriftBetweenRuns)));
  change.suspect = change.verdict == Verdict::kUnsure && ratio >= PassingLimit(threshold);
  return change;
}

}  // namespace

std::optional<Clock> ClockAskedFor(const Point& before, const Point& after) {
  if (before.clock || after.clock) return std::max(before.clock, after.clock);
  return before.threads || after.threads ? std::optional(Clock::kWall) : std::nullopt;
}

Change UnpairedChange(const Reading& before, const Reading& after, double threshold,
                      std::size_t cases) {
  const auto by = [&](Clock clock) {
    Change change = ChangeBy(clock, before.point, after.point, threshold, cases);
    change.name = after.name;
    // The old side may merely have been kept waiting.
    const std::optional<double> old_cpu = before.point.values.Of(Metric::kCpuTime);
    const std::optional<double> new_cpu = after.point.values.Of(Metric::kCpuTime);
    if (change.verdict == Verdict::kFaster && clock == Clock::kWall && old_cpu &&
        new_cpu > *old_cpu * (1 + threshold))
      change.Doubt("its CPU time has grown: it waits less, or the machine was less busy");
    return change;
  };
  if (const std::optional<Clock> asked = ClockAskedFor(before.point, after.point))
    return by(*asked);
  if (SurelyWaits(before.point) || SurelyWaits(after.point)) return by(Clock::kWall);

  Change cpu = by(Clock::kCpu);
  const Verdict wall = by(Clock::kWall).verdict;
  const bool waits_more = wall == Verdict::kSlower && cpu.verdict != Verdict::kSlower;
  if (waits_more || (cpu.verdict == Verdict::kFaster && wall != Verdict::kFaster)) {
    cpu.verdict = Verdict::kUnsure;
    cpu.suspect = waits_more;
    cpu.detail = "its wall time disagrees: it waits more, or the machine was busier";
  }
  return cpu;
}

}  // namespace ladder::bench
