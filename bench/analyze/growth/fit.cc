#include "bench/analyze/growth/fit.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <boost/math/tools/minima.hpp>

#include "bench/analyze/growth/growth_model.h"
#include "bench/analyze/growth/observations.h"
#include "bench/support/units.h"
#include "ladder/claim.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kFewestForSlope = 3;
constexpr std::size_t kEnoughSizes = 8;
// Sizes must span this factor, unless the values span its cube.
constexpr double kNarrowestRange = 3;
constexpr double kLeastChanceToName = 0.25;
constexpr double kChanceLeftOut = 0.001;
// For each point. So much would a class cost that missed them all by a factor of two.
constexpr double kMostCost = 0.8;
constexpr double kRarityOfAClaim = -1;
constexpr double kLeastBase = 1.05;

// Minus the logarithm of how usual a class is. Few programs have an odd power or base, and each
// such is one of very many.
double RarityOf(const Growth& growth) {
  const auto distance = [](double number) { return std::abs(number - std::round(number)); };
  double rarity = 0.7 * growth.log_power * (growth.log_power + 1) + std::max(0.0, growth.power - 2);
  if (distance(growth.power) > 0)
    rarity += (distance(growth.power) == 0.5 ? 2.5 : 8.5) + (growth.log_power > 0 ? 1.5 : 0);
  if (distance(growth.base) > 0) rarity += growth.power == 0 ? 4 : 7;
  if (growth.IsExponential()) rarity += 2.5 * std::ceil(growth.power) + 5 * growth.log_power;
  // What is almost whole, as n^1.09 and 2.05^n are, is mostly a whole one with a further factor.
  const double miss = std::max(distance(growth.power) / 0.15, distance(growth.base) / 0.08);
  return rarity + (miss > 0 && miss < 1 ? 5 : 0);
}

// On a log scale, over the larger half of the sizes.
struct Rise {
  explicit Rise(const Curve& curve)
      : from(curve.points[(curve.points.size() - 1) / 2]), to(curve.points.back()) {}
  double Seen() const { return std::log(to.value / from.value); }
  double Of(const Growth& growth) const { return growth.LogAt(to.size) - growth.LogAt(from.size); }

  Observation from;
  Observation to;
};

// The best class that differs from `growth` in one number alone.
Growth WithBest(double Growth::* number, double low, double high, Growth growth,
                const Curve& curve) {
  constexpr int kBits = 14;
  std::uintmax_t tries = 14;
  const auto cost = [&](double value) {
    growth.*number = value;
    return std::min(1e9, Explain(curve, growth).cost);
  };
  growth.*number = boost::math::tools::brent_find_minima(cost, low, high, kBits, tries).first;
  return growth;
}

// All that rise anything like as far as the values do.
std::vector<Growth> ClassesToTry(const Curve& curve) {
  constexpr double kMostFromSteps = 3.5;
  const Rise rise(curve);
  std::vector<Growth> classes;
  for (const double base : {0.0, 1.0, std::numbers::phi, 2.0, 3.0, 4.0}) {  // 0 stands for n!.
    for (const double power : {0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0}) {
      for (int logs = 0; logs <= (base == 1 ? 4 : 1); ++logs) {
        const Growth growth = {power, logs, std::max(1.0, base), base == 0};
        if (rise.Of(growth) > rise.Seen() - kMostFromSteps &&
            rise.Of(growth) < 1.5 * std::max(0.0, rise.Seen()) + kMostFromSteps)
          classes.push_back(growth);
      }
    }
  }
  for (const int logs : {0, 1}) {
    const double power = (rise.Seen() - rise.Of({.log_power = logs})) / rise.Of({.power = 1});
    if (power > 0.1)
      classes.push_back(WithBest(&Growth::power, std::max(0.1, power - 0.4), power + 0.4,
                                 {.log_power = logs}, curve));
  }
  for (const double power : {0, 1, 2}) {
    const double base =
        std::exp((rise.Seen() - rise.Of({.power = power})) / (rise.to.size - rise.from.size));
    if (base > kLeastBase && base < 100)
      classes.push_back(WithBest(&Growth::base, std::max(kLeastBase, 0.85 * base), 1.15 * base,
                                 {.power = power}, curve));
  }
  return classes;
}

// The likeliest first. Of classes that count as one, the plainest stands for all.
std::vector<Explanation> ExplainEachWay(const Curve& curve, const std::optional<Growth>& claimed) {
  const auto rarity = [&](const Growth& growth) {
    return growth == claimed ? kRarityOfAClaim : RarityOf(growth);
  };
  std::vector<Explanation> all;
  std::vector<Growth> classes = ClassesToTry(curve);
  if (claimed) classes.push_back(*claimed);
  std::ranges::stable_sort(classes, {}, rarity);
  double least_cost = HUGE_VAL;
  for (const Growth& growth : classes) {
    const double most_cost = least_cost - std::log(kChanceLeftOut) - rarity(growth);
    all.emplace_back(Explain(curve, growth, most_cost)).cost += rarity(growth);
    least_cost = std::min(least_cost, all.back().cost);
  }
  std::ranges::stable_sort(all, {}, &Explanation::cost);
  std::vector<Explanation> distinct;
  for (Explanation& each : all) {
    for (double* number : {&each.growth.power, &each.growth.base})
      *number = std::round(100 * *number) / 100;
    const auto is_same = [&](const Explanation& other) {
      return std::is_eq(CompareGrowth(each.growth, other.growth));
    };
    const auto same = std::ranges::find_if(distinct, is_same);
    if (same == distinct.end()) {
      distinct.push_back(each);
    } else if (rarity(each.growth) < rarity(same->growth) && std::isfinite(each.cost)) {
      *same = {each.growth, same->cost, each.constant};
    }
  }
  return distinct;
}

Fit Choose(const Curve& curve, const std::optional<Growth>& claimed) {
  if (curve.is_time && curve.points.back().value < Rise(curve).from.value / 4)
    return {.reason = "no class fits: it falls as the size grows"};
  const std::vector<Explanation> all = ExplainEachWay(curve, claimed);
  if (all.empty() || !std::isfinite(all[0].cost)) return {.reason = "no class fits"};
  double total = 0;
  for (const Explanation& each : all) total += std::exp(all[0].cost - each.cost);
  Fit fit;
  for (double left = 1; const Explanation& each : all) {
    if (left > kChanceLeftOut) fit.also.push_back(each.growth);
    left -= fit.chances
                .emplace_back(ClassChance{each.growth, std::exp(all[0].cost - each.cost) / total})
                .chance;
  }
  if (all[0].cost > kMostCost * curve.points.size()) {
    fit.reason = "no class fits: it changes its pace";
    fit.also.clear();
  } else if (fit.chances[0].chance < kLeastChanceToName) {
    fit.reason = "too narrow a range for its noise: many classes fit";
  } else {
    fit.growth = all[0].growth;
    fit.constant = all[0].constant;
    fit.also.erase(fit.also.begin());
  }
  return fit;
}

std::string TooLittle(const std::vector<Observation>& points, const std::string& which) {
  if (points.size() < kFewestSizes) {
    return absl::StrCat("too few points: ", Counted(points.size(), "size"), which,
                        ", and a fit needs ", kFewestSizes);
  }
  const bool is_wide = points.back().size >= kNarrowestRange * points.front().size ||
                       points.back().value > std::pow(kNarrowestRange, 3) * points.front().value;
  return is_wide ? "" : "too narrow a range: the sizes should span a factor of 3 or more";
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

// Over the larger half of the sizes that are clear of the clock and the start-up.
std::optional<double> HintOf(const Trend& trend) {
  std::vector<Observation> points = BySize(trend.observations);
  std::erase_if(points, [](const Observation& point) { return point.value <= 0; });
  if (points.size() < kFewestForSlope) return std::nullopt;
  // A program that takes much longer at its second size has left its start-up behind already.
  const bool starts_level = trend.has_startup && points[1].value < 1.5 * points[0].value;
  if (!TooFewAboveFloor(points, starts_level).empty()) return std::nullopt;
  if (starts_level) points = AboveStartup(points);
  std::vector<double> sizes;
  std::vector<double> values;
  for (const auto& [size, value] :
       std::span(points).last(std::max(kFewestForSlope, points.size() / 2))) {
    sizes.push_back(std::log(size));
    values.push_back(std::log(value));
  }
  return sizes.back() - sizes.front() >= std::log(1.2) ? std::optional(SlopeOf(sizes, values).value)
                                                       : std::nullopt;
}

Fit FitClass(const Trend& trend, const std::optional<Growth>& claimed) {
  Curve curve = CurveOf(trend);
  std::vector<Observation>& points = curve.points;
  const bool has_fractions = std::ranges::any_of(
      trend.observations, [](const Observation& each) { return each.size < 1; });
  if (std::string reason = TooLittle(points, has_fractions ? " from 1 up" : ""); !reason.empty())
    return {.reason = std::move(reason)};
  if (curve.is_time && curve.tick > 0) {
    std::set<double> readings;
    for (const Observation& point : points) readings.insert(point.value);
    readings.erase(0);
    if (readings.size() < kFewestSizes) {
      return {.reason = absl::StrCat("the clock is too coarse: it resolves ", readings.size(),
                                     " of the sizes, and a fit needs ", kFewestSizes)};
    }
  }
  if (curve.is_time || trend.has_startup) {
    if (std::string reason = TooFewAboveFloor(points, trend.has_startup); !reason.empty())
      return {.reason = std::move(reason)};
  }

  // Small sizes are mostly special cases and lower terms, which an exact count shows in full.
  const std::size_t kept = std::max(kEnoughSizes, points.size() / 2 + 1);
  const auto can_spare_first = [&] {
    return curve.is_time ? points[0].size < 8
                         : 4 * points[1].size <= points.back().size ||
                               64 * points[1].value <= points.back().value;
  };
  while (points.size() > kept && can_spare_first()) points.erase(points.begin());
  const auto differs = [&](const Observation& point) { return point.value != points.back().value; };
  if (!curve.is_time &&
      std::none_of(points.begin() + (points.size() - 1) / 2, points.end(), differs))
    return {.growth = Growth(), .constant = points.back().value, .chances = {{Growth(), 1}}};
  // A floor, such as a buffer of fixed size, hides what grows under it.
  while (!curve.is_time && points.size() > kFewestSizes && points[0].value == points[2].value)
    points.erase(points.begin());
  std::erase_if(points, [](const Observation& point) { return point.value <= 0; });
  if (std::string reason = TooLittle(points, " above zero"); !reason.empty())
    return {.reason = std::move(reason)};
  return Choose(curve, claimed);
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

Fit FitGrowth(const Trend& trend, const std::optional<Growth>& claimed) {
  if (!trend.unknown.empty()) return {.reason = trend.unknown};
  Fit fit = FitClass(trend, claimed);
  if (!fit.growth) fit.slope = HintOf(trend);
  return fit;
}

}  // namespace ladder::bench
