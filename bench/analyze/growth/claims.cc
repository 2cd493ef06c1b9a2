#include "bench/analyze/growth/claims.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <string>

#include "bench/analyze/growth/fit.h"
#include "bench/analyze/growth/observations.h"

namespace ladder::bench {
namespace {

// Whether the observations swing about the claim, and have come back to where they were before. A
// fit of the latest swing alone would name another class.
bool SwingsAbout(const std::vector<Observation>& points, const Growth& claimed) {
  constexpr double kNear = 0.02;
  const auto share = [&](const Observation& point) {
    return std::log(point.value) - claimed.LogAt(point.size);
  };
  const auto is_near = [&](const Observation& point) {
    return std::abs(share(point) - share(points.back())) < kNear;
  };
  const auto before = std::find_if(points.begin() + points.size() / 3, points.end(), is_near);
  return !std::all_of(before, points.end(), is_near) && points.back().value > 0 &&
         !LastSwitch(points);
}

// Whether, after a change of path, the last sizes rise more nearly as `claimed` than as `fitted`.
// The few sizes there may have overheads that a fit takes for growth.
bool SettlesOn(const std::vector<Observation>& points, const Growth& claimed,
               const Growth& fitted) {
  if (!LastSwitch(points)) return false;
  const Observation& low = points[points.size() - 3];
  const Observation& top = points.back();
  const auto miss = [&](const Growth& growth) {
    return std::abs(std::log(top.value / low.value) - growth.LogAt(top.size) +
                    growth.LogAt(low.size));
  };
  return miss(claimed) < miss(fitted);
}

// Whether, after a change of path, the last sizes keep to `claimed` so closely over so wide a range
// that a logarithm more or less would have shown twice over.
bool HasSettledOn(const std::vector<Observation>& points, const Growth& claimed) {
  constexpr std::size_t kLast = 4;
  const std::size_t first = LastSwitch(points).value_or(points.size());
  if (points.size() - first < kLast || claimed.IsExponential()) return false;
  const std::span last = std::span(points).last(kLast);
  std::vector<double> shares;
  for (const auto& [size, value] : last) shares.push_back(std::log(value) - claimed.LogAt(size));
  const Growth logarithm{.log_power = 1};
  return last.back().size >= 8 * last.front().size &&
         2 * (std::ranges::max(shares) - std::ranges::min(shares)) <
             logarithm.LogAt(last.back().size) - logarithm.LogAt(last.front().size);
}

// Whether the last three observations are the claim plus a constant, which may be large enough to
// mislead a fit. So may a lower term. Both mislead towards slower classes, so if `fitted` lies
// below the claim, it is enough that they rise more nearly as the claim does.
bool RisesAsClaimed(const std::vector<Observation>& points, const Growth& claimed,
                    const Growth& fitted) {
  constexpr double kLeastSlack = 0.01;
  constexpr double kShareOfGap = 0.5;
  const std::span last = std::span(points).last(3);
  // The last rise over the one before, in which a constant has no part.
  const auto quickening = [&](const auto& value_at) {
    return (value_at(last[2]) - value_at(last[1])) / (value_at(last[1]) - value_at(last[0]));
  };
  const auto quickening_of = [&](const Growth& growth) {
    return quickening([&](const Observation& point) { return std::exp(growth.LogAt(point.size)); });
  };
  const double seen = quickening([](const Observation& point) { return point.value; });
  const double gap = fitted == Growth() ? 0 : 1 - quickening_of(fitted) / quickening_of(claimed);
  return std::abs(seen / quickening_of(claimed) - 1) < std::max(kLeastSlack, kShareOfGap * gap);
}

// Why a fit that goes against the claim is not to be believed, or "".
std::string DoubtAbout(const Growth& fitted, const std::vector<Observation>& points,
                       const Growth& claimed) {
  if (SwingsAbout(points, claimed)) return "it swings about the claim";
  if (SettlesOn(points, claimed, fitted))
    return "the code changes path, and the range after that is too short";
  return RisesAsClaimed(points, claimed, fitted) ? "only its last sizes rise as claimed" : "";
}

// A third of what the least factor more would add between two sizes, on a log scale: a logarithm,
// or to an exponential an n. Where the fit cannot choose, a rise of less is no further factor.
double NegligibleRise(const Growth& claimed, double from, double to) {
  const Growth factor = claimed.IsExponential() ? Growth{.power = 1} : Growth{.log_power = 1};
  return (factor.LogAt(to) - factor.LogAt(from)) / 3;
}

// For growth too jagged to be named, by the last third of the observations as a share of the claim.
// Under a bound it must not rise past the most that came before. To a tight claim it must keep
// level.
bool KeepsTo(const std::vector<Observation>& points, const Claim& claim) {
  constexpr std::size_t kFewest = 9;
  if (points.size() < kFewest) return false;
  const auto share = [&](const Observation& point) {
    return std::log(point.value) - claim.growth.LogAt(point.size);
  };
  const std::size_t third = points.size() / 3;  // Overhead inflates the first.
  const std::span last = std::span(points).last(third);
  const auto [least, most] = std::ranges::minmax(last, {}, share);
  if (!claim.upper_bound)
    return share(most) - share(least) <
           NegligibleRise(claim.growth, last.front().size, last.back().size);
  const Observation before =
      std::ranges::max(std::span(points).subspan(third, points.size() - 2 * third), {}, share);
  return share(most) - share(before) <= NegligibleRise(claim.growth, before.size, most.size);
}

// Whether the clock shows work that was not counted, which `check` may then have misjudged. A step
// takes about a nanosecond, or ten if it is a long block of vector code. The caches add to that,
// but by stairs, and never past a miss to memory.
bool HidesWork(const ClaimCheck& check, const Trend& time) {
  constexpr double kDearStep = 40;
  constexpr double kImpossibleStep = 300;
  constexpr double kLongCall = 1e6;  // Starting a thread or calling the kernel takes far less.
  constexpr double kLongPhase = 1e4;
  constexpr double kStretch = 16;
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
  std::size_t low = top - 2;
  // A new path may do more in a step than the old one.
  const std::size_t first = LastSwitch(work).value_or(0);
  if (low < first) return false;
  while (low > first && work[low].size > work[top].size / kStretch &&
         work[low].value > work[top].value / kStretch)
    --low;
  const std::size_t middle = (low + top) / 2;
  return step(top) > 3.5 * step(low) && step(top) > 1.5 * step(middle) &&
         step(middle) > 1.5 * step(low);
}

ClaimCheck CheckTimeClaim(const Trend& work, const Trend& time, const Claim& claim) {
  ClaimCheck check = CheckClaim(work, claim);
  check.metric = time.metric;
  // Work that was missed could only add to this.
  const bool too_much =
      check.holds == false && std::is_gt(CompareGrowth(*check.measured.growth, claim.growth));
  if (too_much || !HidesWork(check, time)) return check;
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

ClaimCheck CheckClaim(const Trend& trend, const Claim& claim) {
  ClaimCheck check{.name = trend.name,
                   .metric = trend.metric,
                   .claimed = claim,
                   .measured = FitGrowth(trend, claim.growth),
                   .observations = BySize(trend.observations)};
  const bool is_count = UnitOf(trend.metric) != Unit::kNanoseconds;
  if (is_count && trend.unknown.empty() && HasSettledOn(check.observations, claim.growth)) {
    const auto [size, value] = check.observations.back();
    check.measured = {.growth = claim.growth,
                      .constant = value / std::exp(claim.growth.LogAt(size))};
  }
  const Fit& fit = check.measured;
  std::vector<Growth> fitting = fit.also;
  // A power that is free can imitate any class, so it casts no doubt on a claim that fits better.
  if (fit.growth == claim.growth)
    std::erase_if(fitting, [](const Growth& other) {
      return 2 * other.power != std::floor(2 * other.power);
    });
  if (fit.growth) fitting.push_back(*fit.growth);
  const auto agreeing = std::ranges::count_if(fitting, [&](const Growth& growth) {
    const std::weak_ordering order = CompareGrowth(growth, claim.growth);
    return claim.upper_bound ? std::is_lteq(order) : std::is_eq(order);
  });

  if (agreeing == 0 && fit.growth) {
    check.detail = DoubtAbout(*fit.growth, check.observations, claim.growth);
    check.doubts_fit = !check.detail.empty();
    if (check.doubts_fit) return check;
    check.holds = false;
    check.detail = std::is_gt(CompareGrowth(*fit.growth, claim.growth))
                       ? "it grows faster than claimed"
                       : "it grows more slowly than claimed";
  } else if ((agreeing > 0 && agreeing == std::ssize(fitting)) ||
             ((claim.upper_bound || (agreeing > 0 && is_count)) && trend.unknown.empty() &&
              KeepsTo(check.observations, claim))) {
    check.holds = true;
  } else {
    check.detail = fit.growth ? "the range cannot tell these apart" : fit.reason;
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
