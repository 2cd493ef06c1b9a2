#include "bench/analyze/growth/growth_model.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

// One thing that may be so, and a normal distribution on a log scale.
struct Guess {
  double chance = 0;
  double mean = 0;
  double variance = 1;

  double DensityAt(double x, double noise) const {
    const double both = variance + noise;
    return chance * std::exp(-(x - mean) * (x - mean) / (2 * both)) / std::sqrt(both);
  }
};

// One way in which a level behaves. Steps and leaps have their chance at each size.
struct Habit {
  double chance = 1;  // Against that of the first habit.
  Guess step;
  double chance_of_further_step = 0;
  Guess leap{};
};

// What is to be expected of one kind of values. The numbers were chosen on made-up curves
// (tests/bench/analyze/made_up_curves.h), on real timings, and on the catalogue's counts.
struct Nature {
  std::vector<Habit> habits;
  Guess outlier{};         // One value that lies off the level.
  double least_noise;      // Neither a clock nor a short formula is more exact.
  double charge_per_term;  // Beyond the leading one.
  double charge_per_lead;  // For each factor of e by which that one is not the whole.
};

const Nature& NatureOf(const Curve& curve, const Growth& growth) {
  // By degrees, the caches make a time dearer, or a JIT far cheaper. A busy machine makes it leap.
  static const Nature of_times = {.habits = {{.step = {0.08, 0.3, 0.12},
                                              .chance_of_further_step = 0.7,
                                              .leap = {0.05, 0.3, 0.6}},
                                             {.chance = 0.15,
                                              .step = {0.25, -1, 1},
                                              .chance_of_further_step = 0.7,
                                              .leap = {0.03, 0, 0.6}}},
                                  .outlier = {0.05, 0.3, 0.3},
                                  .least_noise = 0.02,
                                  .charge_per_term = 2.7,
                                  .charge_per_lead = 4};
  // Code seldom takes another path.
  static const Nature of_counts = {
      .habits = {{.step = {0.01, 0, 0.04}, .chance_of_further_step = 0.01, .leap = {0.002, 0, 1}}},
      .outlier = {0.05, 0.3, 0.3},
      .least_noise = 0.003,
      .charge_per_term = 2,
      .charge_per_lead = 7};
  // If a count doubles eight times and then rests once, that is part of its base, and no leap.
  static const Nature of_exponential_counts = {.habits = {{.step = {0.02, 0, 0.002}}},
                                               .least_noise = 0.003,
                                               .charge_per_term = 2,
                                               .charge_per_lead = 4};
  return curve.is_time ? of_times : (growth.IsExponential() ? of_exponential_counts : of_counts);
}

constexpr double kMostNoise = 0.6;
constexpr double kLastingShareOfNoise = 0.15;  // Of its variance.

Guess Merged(const std::vector<Guess>& guesses) {
  Guess all = {1, 0, 0};
  for (const Guess& each : guesses) all.mean += each.chance * each.mean;
  for (const Guess& each : guesses)
    all.variance += each.chance * (each.variance + (each.mean - all.mean) * (each.mean - all.mean));
  return all;
}

// A Kalman filter for the level, for each size at which it may last have stepped. It gives up once
// the result is sure to be below `least`.
double LogLikelihood(const Curve& curve, const std::vector<double>& residuals, const Habit& habit,
                     const Guess& outlier, double deviation, double least) {
  constexpr double kNegligible = 1e-4;
  const auto noise_at = [&](std::size_t i) {
    return deviation * deviation + curve.BlurAt(i) * curve.BlurAt(i);
  };
  std::vector<Guess> levels = {{1, residuals[0], noise_at(0)}};
  double has_stepped = 0;  // At the size before, as a chance.
  double sum = std::log(habit.chance);
  for (std::size_t i = 1; i < residuals.size(); ++i) {
    if (sum - (residuals.size() - i) * std::log(deviation) < least) return -HUGE_VAL;
    Guess step = habit.step;
    step.chance = std::lerp(step.chance, habit.chance_of_further_step, has_stepped);
    const double stays = 1 - step.chance - habit.leap.chance - outlier.chance;
    const Guess before = Merged(levels);
    const auto moved = [&](const Guess& by) {
      return Guess{by.chance, before.mean + by.mean, before.variance + by.variance};
    };
    for (Guess& level : levels)
      level = {stays * level.chance, level.mean,
               level.variance + kLastingShareOfNoise * deviation * deviation};
    levels.insert(levels.end(), {moved(step), moved(habit.leap)});

    const double noise = noise_at(i);
    for (Guess& level : levels) {
      const double gain = level.variance / (level.variance + noise);
      level = {level.DensityAt(residuals[i], noise), std::lerp(level.mean, residuals[i], gain),
               gain * noise};
    }
    levels.push_back({moved(outlier).DensityAt(residuals[i], noise), before.mean, before.variance});

    double total = 0;
    for (const Guess& level : levels) total += level.chance;
    if (!(total > 0)) return -HUGE_VAL;
    for (Guess& level : levels) level.chance /= total;
    has_stepped = levels.end()[-3].chance;
    std::erase_if(levels, [](const Guess& level) { return level.chance < kNegligible; });
    sum += std::log(total);
  }
  return sum;
}

double CostOverAllNoise(const Curve& curve, const Nature& nature,
                        const std::vector<double>& residuals, double most_cost) {
  constexpr double kFactor = 3;
  constexpr double kTooLittleToAdd = 3;
  double likelihood = 0;
  for (const Habit& habit : nature.habits) {
    for (int i = 0; nature.least_noise * std::pow(kFactor, i) < kMostNoise; ++i) {
      likelihood += std::exp(LogLikelihood(
          curve, residuals, habit, nature.outlier, nature.least_noise * std::pow(kFactor, i),
          std::max(-most_cost, std::log(likelihood)) - kTooLittleToAdd));
    }
  }
  return -std::log(likelihood);
}

std::optional<Growth> TermBelow(Growth growth) {
  if (growth.log_power > 0) {
    --growth.log_power;
  } else if (growth.power > 0 || growth == Growth()) {
    growth.power = std::ceil(growth.power) - 1;
  } else {
    return std::nullopt;
  }
  return growth == Growth() ? std::nullopt : std::optional(growth);
}

// A term at each point, as a share of the value there, scaled so that none overflows.
struct Term {
  Term(const Curve& curve, const Growth& growth)
      : grows(growth.power > 0 || growth.IsExponential()) {
    for (const auto& [size, value] : curve.points)
      shares.push_back(growth.LogAt(size) - std::log(value));
    log_scale = std::ranges::max(shares);
    for (double& share : shares) share = std::exp(share - log_scale);
  }
  bool grows;
  std::vector<double> shares;
  double log_scale;
};

using Terms = std::vector<const Term*>;

Eigen::Vector3d SharesAt(const Terms& terms, std::size_t point) {
  Eigen::Vector3d shares = Eigen::Vector3d::Zero();
  for (std::size_t t = 0; t < terms.size(); ++t) shares[t] = terms[t]->shares[point];
  return shares;
}

// By least squares, those by which the terms sum nearest to 1 over `count` points from `first` on.
Eigen::Vector3d WeightsOf(const Terms& terms, std::size_t first, std::size_t count) {
  Eigen::Matrix3d products = Eigen::Matrix3d::Zero();
  Eigen::Vector3d sums = Eigen::Vector3d::Zero();
  for (std::size_t i = first; i < first + count; ++i) {
    products += SharesAt(terms, i) * SharesAt(terms, i).transpose();
    sums += SharesAt(terms, i);
  }
  return products.ldlt().solve(sums);
}

Explanation ExplainBy(const Curve& curve, const Growth& growth, const Terms& terms,
                      std::size_t count, double most_cost) {
  // The further terms of a time show best before its first step, and of a count after its last.
  const Eigen::Vector3d weights =
      WeightsOf(terms, curve.is_time ? 0 : curve.points.size() - count, count);
  if (!(weights[0] > 0) || (curve.is_time && weights.minCoeff() < 0)) return {};
  std::vector<double> residuals(curve.points.size());
  for (std::size_t i = 0; i < residuals.size(); ++i) {
    residuals[i] = -std::log(weights.dot(SharesAt(terms, i)));
    if (!std::isfinite(residuals[i])) return {};
  }
  // The leading term should be about the whole, or else any class could pass for another. In a
  // time, a power that overtakes the one below only late is more likely the work of the caches.
  const std::size_t at = curve.is_time && growth.log_power == 0 && terms.back()->grows
                             ? residuals.size() / 3
                             : residuals.size() - 1;
  const double log_lead = std::log(weights[0] * terms[0]->shares[at]) + residuals[at];
  const Nature& nature = NatureOf(curve, growth);
  const double charge =
      nature.charge_per_term * (terms.size() - 1) + nature.charge_per_lead * std::abs(log_lead);
  // A time is given for the level of the quick caches, and a count for that of the last path.
  const double level = curve.is_time ? Quantile(residuals, 0.25) : residuals.back();
  return {.growth = {},
          .cost = charge + CostOverAllNoise(curve, nature, residuals, most_cost - charge),
          .constant = weights[0] * std::exp(level - terms[0]->log_scale)};
}

}  // namespace

Explanation Explain(const Curve& curve, const Growth& growth, double most_cost) {
  const std::optional<Growth> below = TermBelow(growth);
  const Term leading(curve, growth);
  const Term overhead(curve, Growth());
  const Term lower(curve, below.value_or(Growth()));
  std::vector<Terms> models = {{&leading}};
  if (growth != Growth()) models.push_back({&leading, &overhead});
  if (below) models.push_back({&leading, &lower});
  if (below && growth != Growth()) models.push_back({&leading, &overhead, &lower});

  Explanation best;
  const std::ptrdiff_t all = std::ssize(curve.points);
  for (const Terms& terms : models) {
    const std::ptrdiff_t fewest = terms.size() == 1 ? all : all / 3;
    for (std::ptrdiff_t count = all; count >= std::max(fewest, std::ssize(terms) + 1);
         count -= (all + 2) / 3) {
      const Explanation tried =
          ExplainBy(curve, growth, terms, count, std::min(most_cost, best.cost));
      if (tried.cost < best.cost) best = tried;
    }
  }
  best.growth = growth;
  return best;
}

}  // namespace ladder::bench
