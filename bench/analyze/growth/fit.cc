#include "bench/analyze/growth/fit.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/growth/growth_model.h"
#include "bench/analyze/growth/level.h"
#include "bench/analyze/growth/observations.h"
#include "bench/results/metric.h"
#include "bench/support/units.h"
#include "ladder/claim.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kFewestForSlope = 3;
// Sizes must span this factor, unless the values span its cube.
constexpr double kNarrowestRange = 3;
// A class stays in the running unless the best is e to this power times as likely. A time has more
// ways to stray from the model than a count.
constexpr double kCountMargin = 2.5;
constexpr double kTimeMargin = 4;
// For a root or a logarithm: of two classes that fit alike, the plainer is the likelier.
constexpr double kOrnamentCharge = 1;
constexpr double kWarmOrnamentCharge = 3;
// Few programs have an odd base or power, and both can imitate a usual class with its lower terms.
constexpr double kOddBaseCharge = 2 * kParameterCharge;
constexpr double kOddPowerCharge = 3.5 * kParameterCharge;
// Jagged counts stray in runs, so they are weaker evidence than so many separate points.
constexpr double kMarginPerScatter = 12;
constexpr std::size_t kEnoughSizes = 8;
constexpr double kSmoothScatter = 0.01;
constexpr std::size_t kMostRivals = 3;
constexpr double kMostScatter = 0.6;
constexpr double kMostCacheFactor = 30;
constexpr double kLeastBase = 1.05;

std::vector<Growth> UsualClasses() {
  std::vector<Growth> classes;
  for (const char* text : {"1", "log n", "sqrt n", "n", "n log n", "n^1.5", "n^2", "n^2 log n",
                           "n^3", "n^4", "2^n", "n 2^n", "n^2 2^n", "3^n", "4^n", "n!"}) {
    classes.push_back(ParseClaim(text).growth);
  }
  return classes;
}

// The best of a family of classes with one free number, to two decimals. Costs have many local
// minima, so it is sought on finer and finer grids.
Explanation BestOfFamily(const std::function<Explanation(double)>& explain, double low,
                         double high) {
  Explanation best;
  double at = low;
  for (double step = (high - low) / 8; step > 0.002 && low < high; step /= 4) {
    for (int i = 0; i <= 8; ++i) {
      const double number = std::round((low + i * step) * 100) / 100;
      const Explanation tried = explain(number);
      if (tried.cost < best.cost) std::tie(best, at) = std::pair(tried, number);
    }
    low = at - step;
    high = at + step;
  }
  return best;
}

std::vector<Explanation> ExplainEachWay(const std::vector<Observation>& points, bool is_time,
                                        const std::optional<Growth>& expected) {
  std::vector<Growth> classes = UsualClasses();
  if (expected) classes.insert(classes.begin(), *expected);
  std::vector<Explanation> all;
  all.reserve(classes.size());
  for (const Growth& growth : classes) {
    all.push_back(Explain(points, growth, is_time));
    // A longer warm-up can make room for any logarithm, so there it counts for less.
    if (growth.log_power > 0 || growth.power != std::floor(growth.power))
      all.back().cost +=
          all.back().warms_up && growth.power > 1 ? kWarmOrnamentCharge : kOrnamentCharge;
  }

  // The upper half of the points gives a first guess at a power or a base.
  const Observation& middle = points[(points.size() - 1) / 2];
  const double rise = std::log(points.back().value / middle.value);
  const double stretch = std::log(points.back().size / middle.size);
  const double power = rise / stretch;

  all.push_back(BestOfFamily(
      [&](double p) { return p < 0.1 ? Explanation() : Explain(points, {.power = p}, is_time); },
      power - 0.6, power + 0.4));
  all.back().cost += kOddPowerCharge;
  for (const double p : {0, 1}) {
    const double base = std::exp((rise - p * stretch) / (points.back().size - middle.size));
    if (base < kLeastBase || base > 100) continue;
    all.push_back(BestOfFamily(
        [&](double b) {
          return b < kLeastBase ? Explanation() : Explain(points, {.power = p, .base = b}, is_time);
        },
        0.85 * base, 1.15 * base));
    all.back().cost += kOddBaseCharge + p * kParameterCharge;
  }
  std::ranges::stable_sort(all, {}, &Explanation::cost);
  return all;
}

bool IsCredible(const Explanation& explanation) {
  return std::isfinite(explanation.cost) && explanation.scatter <= kMostScatter &&
         explanation.climb <= std::log(kMostCacheFactor);
}

// A logarithm more or less cannot be ruled out if the caches, by the best account, did as much as
// it would, nor after a warm-up, whose end is a guess.
bool CachesCouldHide(const Explanation& other, const Explanation& best,
                     const std::vector<Observation>& points) {
  const auto span = [&](const Growth& growth) {
    return growth.LogAt(points.back().size) - growth.LogAt(points.front().size);
  };
  Growth but_for_logs = other.growth;
  but_for_logs.log_power = best.growth.log_power;
  if (but_for_logs != best.growth) return false;
  if (best.warms_up) return true;
  const double gap = span(other.growth) - span(best.growth);
  return gap < 0 ? -gap < best.climb : gap < 1.5 * best.climb && other.steps == 0;
}

// Small sizes are mostly special cases and lower terms, which an exact count shows in full.
std::vector<Observation> WithoutSmallSizes(std::vector<Observation> points, bool is_time) {
  const auto is_small = [&] {
    const auto [size, value] = points.front();
    return size < std::min(8.0, points.back().size / 4) || (is_time && size < 8) ||
           (!is_time && (value < points.back().value / 1e4 || value == points[2].value));
  };
  while (points.size() > kEnoughSizes && is_small()) points.erase(points.begin());
  return points;
}

std::string WhyNoneFits(const std::vector<Observation>& points) {
  if (points.back().value < points.front().value / 2)
    return "no class fits: it falls as the size grows";
  const auto halves = [](const Observation& a, const Observation& b) {
    return b.value < a.value / 2;
  };
  return std::ranges::adjacent_find(points, halves) != points.end()
             ? "no class fits: it rises and falls"
             : "no class fits: it changes its pace";
}

Fit Choose(const std::vector<Explanation>& all, const std::vector<Observation>& points,
           double margin) {
  const Explanation& best = all.front();
  if (!IsCredible(best)) return {.reason = WhyNoneFits(points)};
  std::vector<Growth> named;
  for (const Explanation& other : all) {
    const auto is_same = [&](const Growth& growth) {
      return std::is_eq(CompareGrowth(other.growth, growth));
    };
    if (!IsCredible(other) || std::ranges::any_of(named, is_same)) continue;
    if (other.cost <= best.cost + margin || CachesCouldHide(other, best, points))
      named.push_back(other.growth);
  }
  // An odd power adds nothing to the usual classes on either side of it.
  const auto is_odd = [](const Growth& growth) {
    return 2 * growth.power != std::floor(2 * growth.power);
  };
  if (named.size() > 2)
    named.erase(std::remove_if(named.begin() + 1, named.end(), is_odd), named.end());
  if (named.size() > 1 + kMostRivals)
    return {.also = named, .reason = "too narrow a range for its noise: many classes fit"};
  return {
      .growth = best.growth, .also = {named.begin() + 1, named.end()}, .constant = best.constant};
}

std::string TooLittle(const std::vector<Observation>& points, const std::string& which) {
  if (points.size() < kFewestSizes) {
    return absl::StrCat("too few points: ", Counted(points.size(), "size"), which,
                        ", and a fit needs ", kFewestSizes);
  }
  const bool wide = points.back().size >= kNarrowestRange * points.front().size ||
                    points.back().value > std::pow(kNarrowestRange, 3) * points.front().value;
  return wide ? "" : "too narrow a range: the sizes should span a factor of 3 or more";
}

// Why the values show too little above a fixed cost to be judged by, or "". Without that, the one
// that has risen would decide the class alone.
std::string TooFewAboveFloor(const std::vector<Observation>& points, bool has_startup) {
  constexpr double kLevel = 1.25;
  const double floor = std::ranges::min(points, {}, &Observation::value).value;
  if (has_startup) {
    const std::size_t above = AboveStartup(points).size();
    return above >= kFewestForSlope
               ? ""
               : absl::StrCat("too few points: ", above,
                              " well above the program's start-up, and a fit needs ",
                              kFewestForSlope);
  }
  const double rest =
      std::ranges::max(std::span(points).first(points.size() - 1), {}, &Observation::value).value;
  const bool is_alone = rest < kLevel * kLevel * floor && points.back().value > kLevel * rest;
  return is_alone ? "only the largest size rises above a fixed cost, such as a program's start-up"
                  : "";
}

// By least squares, over the larger half of the sizes that are clear of the clock and the start-up.
std::optional<double> SlopeOf(const Trend& trend) {
  std::vector<Observation> points = BySize(trend.observations);
  std::erase_if(points, [](const Observation& point) { return point.value <= 0; });
  if (points.size() < kFewestForSlope) return std::nullopt;
  // A program that takes much longer at its second size has left its start-up behind already.
  const bool starts_level = trend.has_startup && points[1].value < 1.5 * points[0].value;
  if (!TooFewAboveFloor(points, starts_level).empty()) return std::nullopt;
  if (starts_level) points = AboveStartup(points);
  const std::span top = std::span(points).last(std::max(kFewestForSlope, points.size() / 2));
  Observation mean;
  for (const auto& [size, value] : top) {
    mean.size += std::log(size) / top.size();
    mean.value += std::log(value) / top.size();
  }
  double spread = 0;
  double joint = 0;
  for (const auto& [size, value] : top) {
    spread += std::pow(std::log(size) - mean.size, 2);
    joint += (std::log(size) - mean.size) * (std::log(value) - mean.value);
  }
  return top.back().size >= 1.2 * top.front().size ? std::optional(joint / spread) : std::nullopt;
}

Fit FitClass(const Trend& trend, const std::optional<Growth>& expected) {
  const bool is_time = UnitOf(trend.metric) == Unit::kNanoseconds;
  std::vector<Observation> points = BySize(trend.observations);
  const bool has_fractions = std::ranges::any_of(
      trend.observations, [](const Observation& each) { return each.size < 1; });
  if (std::string reason = TooLittle(points, has_fractions ? " from 1 up" : ""); !reason.empty())
    return {.reason = std::move(reason)};
  if (is_time) {
    points = WithoutCoarseTicks(points);
    if (!TooLittle(points, "").empty()) {
      return {.reason = absl::StrCat("the clock is too coarse: it resolves ", points.size(),
                                     " of the sizes, and a fit needs ", kFewestSizes,
                                     " that span a factor of 3")};
    }
    points = WithoutOutliers(points);
  }
  if (is_time || trend.has_startup) {
    if (std::string reason = TooFewAboveFloor(points, trend.has_startup); !reason.empty())
      return {.reason = std::move(reason)};
  }
  if (!is_time) {
    if (IsLevel(points, trend.metric)) return {.growth = Growth(), .constant = points.back().value};
    std::erase_if(points, [](const Observation& point) { return point.value <= 0; });
    if (const std::optional<std::size_t> first = LastSwitch(points)) {
      points.erase(points.begin(), points.begin() + *first);
      if (!TooLittle(points, "").empty())
        return {.reason = "the code changes path too near the largest size"};
    }
  }
  points = WithoutSmallSizes(points, is_time);
  if (std::string reason = TooLittle(points, " above zero"); !reason.empty())
    return {.reason = std::move(reason)};

  // A smooth count is best judged at its top, where the lower terms matter least. A jagged one
  // needs all the range that there is.
  if (!is_time && points.size() > kEnoughSizes) {
    const std::vector<Observation> top(points.end() - kEnoughSizes, points.end());
    const std::vector<Explanation> all = ExplainEachWay(top, is_time, expected);
    Fit fit = Choose(all, top, kCountMargin);
    if (all.front().scatter < kSmoothScatter && fit.growth && fit.also.empty()) return fit;
  }
  const std::vector<Explanation> all = ExplainEachWay(points, is_time, expected);
  return Choose(all, points,
                is_time ? kTimeMargin : kCountMargin + kMarginPerScatter * all.front().scatter);
}

}  // namespace

std::weak_ordering CompareGrowth(const Growth& a, const Growth& b) {
  const auto order = [](double x, double y, double slack) {
    return std::abs(x - y) <= slack ? std::weak_ordering::equivalent : std::weak_order(x, y);
  };
  if (a.factorial != b.factorial) return a.factorial <=> b.factorial;
  if (a.IsExponential() != b.IsExponential()) return a.IsExponential() <=> b.IsExponential();
  if (const auto by_base = order(a.base, b.base, 0.03 * b.base); std::is_neq(by_base))
    return by_base;
  if (const auto by_power = order(a.power, b.power, 0.05); std::is_neq(by_power)) return by_power;
  return a.log_power <=> b.log_power;
}

Fit FitGrowth(const Trend& trend, const std::optional<Growth>& expected) {
  if (!trend.unknown.empty()) return {.reason = trend.unknown};
  Fit fit = FitClass(trend, expected);
  if (!fit.growth) fit.slope = SlopeOf(trend);
  return fit;
}

}  // namespace ladder::bench
