#include "bench/analyze/worst/judge.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bench/analyze/growth/claims.h"
#include "bench/analyze/growth/fit.h"

namespace ladder::bench {
namespace {

// Less than this may be a constant factor that small inputs do not yet show in full.
constexpr double kTellingGain = 8;
constexpr std::size_t kRisingSteps = 3;

double GainAt(const SearchedSize& at) { return GainOver(at.usual, at.best); }

// The power of the size by which the gain rises between two of them.
double PaceOfGain(const SearchedSize& from, const SearchedSize& to) {
  return std::log(GainAt(to) / GainAt(from)) / std::log(to.size / from.size);
}

// If the gain rises to a peak and is then lost: how many sizes there are up to where it last kept
// its pace.
std::optional<std::size_t> SizesBeforeCollapse(const std::vector<SearchedSize>& sizes) {
  std::size_t top = std::ranges::max_element(sizes, {}, GainAt) - sizes.begin();
  if (top < kRisingSteps || GainAt(sizes.back()) > GainAt(sizes[top]) / 2) return std::nullopt;
  // It may be the usual cost that has leapt.
  const double pace = std::log(sizes[top].best / sizes[top - 1].best) /
                      std::log(sizes[top].size / sizes[top - 1].size);
  if (2 * sizes.back().best > sizes[top].best * std::pow(sizes.back().size / sizes[top].size, pace))
    return std::nullopt;
  const auto lags = [&](std::size_t i) {
    return PaceOfGain(sizes[i - 1], sizes[i]) < 0.75 * PaceOfGain(sizes[i - 3], sizes[i - 1]);
  };
  if (top > kRisingSteps && lags(top)) --top;
  if (GainAt(sizes[top]) < kTellingGain) return std::nullopt;
  for (std::size_t i = top + 1 - kRisingSteps; i <= top; ++i) {
    if (PaceOfGain(sizes[i - 1], sizes[i]) < 0.25) return std::nullopt;
  }
  return top + 1;
}

// By how much the values outgrow `growth` from one observation to another, as a power of `unit`.
double Excess(const Observation& from, const Observation& to, const Growth& growth,
              const Growth& unit) {
  const double rise =
      std::log((to.value + 1) / (from.value + 1)) - growth.LogAt(to.size) + growth.LogAt(from.size);
  return rise / (unit.LogAt(to.size) - unit.LogAt(from.size));
}

// The least factor by which another class can differ from it.
Growth FinestFactor(const Growth& growth) {
  return growth.IsExponential() ? Growth{.power = 1} : Growth{.log_power = 1};
}

// Whether each of the last steps outgrows `growth` by at least the root of `unit`.
bool Outgrows(const std::vector<Observation>& points, const Growth& growth, const Growth& unit) {
  if (points.size() <= kRisingSteps) return false;
  for (auto to = points.end() - kRisingSteps; to != points.end(); ++to) {
    if (!(Excess(to[-1], *to, growth, unit) > 0.5)) return false;
  }
  return true;
}

// Whether the last steps together add too little to `growth` for a further factor.
bool KeepsPace(const std::vector<Observation>& points, const Growth& growth) {
  return points.size() > 2 * kRisingSteps &&
         Excess(points[points.size() - 1 - kRisingSteps], points.back(), growth,
                FinestFactor(growth)) < 1.0 / 3;
}

// Whether the gain at the largest sizes is no more than it was before.
bool GainIsLevel(std::span<const SearchedSize> sizes) {
  if (sizes.size() < 2 * kRisingSteps) return false;
  return GainAt(std::ranges::max(sizes.last(kRisingSteps), {}, GainAt)) <
         1.1 * GainAt(std::ranges::max(sizes.first(sizes.size() - kRisingSteps), {}, GainAt));
}

// The largest size has the fewest tries, so its value may fall short of the curve. It is left out
// if that alone keeps a class from fitting.
Trend WithoutShortfall(const Trend& trend, const Claim& claim) {
  if (trend.observations.size() < 2 || CheckClaim(trend, claim).measured.growth) return trend;
  Trend shorter = trend;
  shorter.observations.pop_back();
  const std::optional<Growth> growth = CheckClaim(shorter, claim).measured.growth;
  return growth && Excess(shorter.observations.back(), trend.observations.back(), *growth,
                          {.power = 1}) < 0.5
             ? shorter
             : trend;
}

// Uneven luck in the search bends a curve more often than a program has an odd power.
Fit WithPlainClassFirst(Fit fit) {
  const auto is_plain = [](const Growth& growth) {
    return 2 * growth.power == std::floor(2 * growth.power);
  };
  const auto plain = std::ranges::find_if(fit.also, is_plain);
  if (fit.growth && !is_plain(*fit.growth) && plain != fit.also.end())
    std::swap(*fit.growth, *plain);
  return fit;
}

// Whether the size after the first `count` had tries enough to find what the one before it did.
bool WasSearchedInVain(const std::vector<SearchedSize>& sizes, std::size_t count) {
  constexpr std::int64_t kAmple = 32;
  return GainAt(sizes[count]) < GainAt(sizes[count - 1]) / 2 &&
         sizes[count].tries > kAmple * sizes[count - 1].tries_to_find;
}

}  // namespace

WorstGrowth JudgeWorst(const std::vector<SearchedSize>& sizes, Metric metric, const Fit& usual,
                       const std::optional<Claim>& claim) {
  if (sizes.empty())
    return {.fit = {.reason = "no input was counted"}, .doubt = "no input was counted"};
  const std::optional<std::size_t> before_collapse = SizesBeforeCollapse(sizes);
  WorstGrowth worst = {.sizes = before_collapse.value_or(sizes.size()),
                       .fell_behind = before_collapse.has_value()};
  const std::span range = std::span(sizes).first(worst.sizes);

  // Polish gains more at the small sizes, which have more tries, and would bend a pattern's curve.
  const bool by_polish = range.back().best > 2 * range.back().patterned;
  Trend trend = {.name = "", .metric = metric};
  for (const SearchedSize& at : range) {
    // Where a smaller input costs more, it is the search that has fallen short.
    const double value = by_polish ? at.best : at.patterned;
    if (trend.observations.empty() || !by_polish || value >= trend.observations.back().value)
      trend.observations.push_back({at.size, value});
  }
  const Claim bound = {claim ? claim->growth : usual.growth.value_or(Growth()), true};
  trend = WithoutShortfall(trend, bound);
  const ClaimCheck check = CheckClaim(trend, bound);
  worst.fit = WithPlainClassFirst(check.measured);

  // No worst case is below the usual one, and a class above it must show at each of the last sizes.
  const auto is_above = [&](const Growth& growth) {
    return worst.fit.growth && std::is_gt(CompareGrowth(*worst.fit.growth, growth));
  };
  if (usual.growth) {
    const Growth& growth = *usual.growth;
    worst.is_worse = is_above(growth) && !GainIsLevel(range) &&
                     Outgrows(trend.observations, growth, FinestFactor(growth));
    const bool is_same = GainIsLevel(range) || KeepsPace(trend.observations, growth) ||
                         (worst.fit.growth && !is_above(growth));
    if (!worst.is_worse && is_same) {
      worst.fit = {.growth = growth, .also = usual.also};
    } else if (!worst.is_worse && worst.fit.growth) {
      worst.fit = {.reason = "the costliest inputs do not rise steadily"};
    }
  }
  if (!claim) return worst;

  const Growth& claimed = claim->growth;
  const bool by_class = check.holds == false && is_above(claimed) &&
                        Outgrows(trend.observations, claimed, FinestFactor(claimed));
  // Values that are too jagged for any class may still be far too steep.
  const bool by_slope = !worst.fit.growth && !claimed.IsExponential() &&
                        Outgrows(trend.observations, claimed, {.power = 1});
  if (by_class || by_slope) {
    worst.holds = false;
  } else if (!is_above(claimed) && (check.holds == true || KeepsPace(trend.observations, claimed) ||
                                    (worst.fit.growth && worst.fit.also.empty()))) {
    worst.holds = true;
  } else {
    worst.doubt = worst.fit.growth ? "the range cannot tell the classes apart" : worst.fit.reason;
  }
  if (worst.holds == false && before_collapse && WasSearchedInVain(sizes, worst.sizes)) {
    worst.holds.reset();
    worst.doubt =
        "what is costly at the smaller sizes is cheap at the next, so the code may change path "
        "there";
  }
  return worst;
}

}  // namespace ladder::bench
