#include "bench/analyze/growth/claims.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "bench/analyze/growth/classes.h"
#include "bench/analyze/growth/fit.h"
#include "bench/analyze/growth/observations.h"

namespace ladder::bench {
namespace {

constexpr double kChanceToHold = 0.8;
constexpr double kChanceToBreak = 0.002;
// A large lower term can all but hide the claimed one, so slower growth takes more proof.
constexpr double kChanceToBreakAsSlower = 0.0005;

// By the likeliest class, of which there must be one.
bool GrowsFaster(const ClaimCheck& check) {
  return std::is_gt(CompareGrowth(check.measured.chances.at(0).growth, check.claimed.growth));
}

// A fit takes one such value for an outlier, but it may be where a steeper class sets in.
bool HasJustLeapt(const std::vector<Observation>& points, const Growth& claimed) {
  constexpr double kLeap = 1.8;
  const auto share = [&](const Observation& point) {
    return std::log1p(point.value) - claimed.LogAt(point.size);
  };
  const std::span before(points.begin() + points.size() / 3, points.end() - 1);
  return share(points.back()) > share(std::ranges::max(before, {}, share)) + std::log(kLeap);
}

// Whether the clock shows work that was not counted, which `check` may then have misjudged. A step
// takes about a nanosecond, or ten if it is a long block of vector code. The caches add to that,
// but never a power of the size, nor more than a miss to memory.
bool HidesWork(const ClaimCheck& check, const Trend& time) {
  constexpr double kDearStep = 40;
  constexpr double kImpossibleStep = 300;
  constexpr double kLongCall = 1e6;  // Starting a thread or calling the kernel takes far less.
  constexpr double kLongPhase = 1e4;
  const std::vector<Observation>& work = check.observations;
  std::vector<Observation> times = BySize(time.observations);
  std::erase_if(times, [&](const Observation& timed) {
    return std::ranges::count(work, timed.size, &Observation::size) == 0;
  });
  if (work.size() < 3 || work.size() != times.size()) return false;
  const auto step = [&](std::size_t i) { return times[i].value / std::max(1.0, work[i].value); };

  const std::size_t top = work.size() - 1;
  if (step(top) < kDearStep) return false;
  // A short phase of a structure starts with the caches as the other phase left them.
  if (time.metric != Metric::kTime && times[top].value < kLongPhase) return false;
  if (step(top) > kImpossibleStep && times[top].value > kLongCall) return true;
  if (check.holds == false && CheckClaim(time, check.claimed).holds == true) return true;
  Trend steps = {.name = "", .metric = Metric::kTime};
  for (std::size_t i = 0; i < work.size(); ++i)
    steps.observations.push_back({work[i].size, step(i)});
  const std::optional<Growth> growth = FitGrowth(steps).growth;
  return growth && std::is_gt(CompareGrowth(*growth, {.log_power = 1}));
}

ClaimCheck CheckTimeClaim(const Trend& work, const Trend& time, const Claim& claim) {
  ClaimCheck check = CheckClaim(work, claim);
  check.metric = time.metric;
  // Work that was missed could only add to this.
  if ((check.holds == false && GrowsFaster(check)) || !HidesWork(check, time)) return check;
  const Fit timed = FitGrowth(time);
  check.holds.reset();
  check.hides_work = true;
  check.measured = {.reason = "its time outgrows its counted work"};
  check.detail = check.measured.reason +
                 (timed.growth ? ", and by the clock is about " + ToString(*timed.growth) : "") +
                 ". If the work is done in a prebuilt library, set .prebuilt";
  return check;
}

}  // namespace

bool BearsOut(const Growth& growth, const Claim& claim) {
  const std::weak_ordering order = CompareGrowth(growth, claim.growth);
  return claim.upper_bound ? std::is_lteq(order) : std::is_eq(order);
}

ClaimCheck CheckClaim(const Trend& trend, const Claim& claim) {
  ClaimCheck check{.name = trend.name,
                   .metric = trend.metric,
                   .claimed = claim,
                   .measured = FitGrowth(trend, claim.growth),
                   .observations = BySize(trend.observations)};
  const std::vector<ClassChance>& chances = check.measured.chances;
  double chance = 0;
  for (const ClassChance& each : chances) chance += BearsOut(each.growth, claim) ? each.chance : 0;
  if (chances.empty()) {
    check.detail = check.measured.reason;
  } else if (chance >= kChanceToHold && HasJustLeapt(check.observations, claim.growth)) {
    check.detail = "it leaps at the largest size";
  } else if (chance >= kChanceToHold) {
    check.holds = true;
  } else if (chance > (GrowsFaster(check) ? kChanceToBreak : kChanceToBreakAsSlower)) {
    check.detail = "the range cannot tell these apart";
  } else {
    check.holds = false;
    check.detail =
        GrowsFaster(check) ? "it grows faster than claimed" : "it grows more slowly than claimed";
  }
  return check;
}

Metric JudgedBy(const Series& series, Metric claimed) {
  return series.Has(WorkBehind(claimed)) ? WorkBehind(claimed) : claimed;
}

ClaimCheck CheckClaim(const Series& series, Metric metric, const Claim& claim) {
  const Trend judged = TrendOf(series, JudgedBy(series, metric));
  return judged.metric == metric ? CheckClaim(judged, claim)
                                 : CheckTimeClaim(judged, TrendOf(series, metric), claim);
}

}  // namespace ladder::bench
