#include "bench/analyze/growth/classes.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include <boost/math/tools/minima.hpp>

namespace ladder::bench {
namespace {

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

}  // namespace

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

}  // namespace ladder::bench
