#include "bench/analyze/growth/growth_model.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <utility>

namespace ladder::bench {
namespace {

// Less scatter than this is no further merit: neither a clock nor a short formula is so exact.
constexpr double kLeastTimeScatter = 0.015;
constexpr double kLeastCountScatter = 0.003;
// A step adds about a third. Few sizes bring one, but a cache is outgrown by degrees, so one step
// makes the next likely.
constexpr double kStepChance = 0.15;
constexpr double kRampChance = 0.6;
constexpr double kMeanStep = 0.3;
// Under a JIT, or as a CPU wakes up, steps get cheaper instead. That is rarer, but goes further.
constexpr double kWarmUpCharge = 2;
constexpr double kMeanFall = 0.7;
// Near the top, the leading term must be a fair share of the whole. Else any class could
// hide behind its lower term.
constexpr double kLeastLead = 0.2;
constexpr double kMostLead = 2;
// A lead above the whole needs terms that take away, which few programs have much of. With those a
// root can imitate a line.
constexpr double kFreeLead = 1.1;
constexpr double kChargePerLead = 10;

std::optional<Growth> TermBelow(Growth growth) {
  if (growth.log_power > 0) {
    --growth.log_power;
  } else if (growth.power > 0) {
    growth.power = std::ceil(growth.power) - 1;
  } else {
    return std::nullopt;
  }
  return growth == Growth() ? std::nullopt : std::optional(growth);
}

// A term at each point, as a share of the value there, scaled so that none overflows.
struct Term {
  Term(const std::vector<Observation>& points, const Growth& growth) {
    for (const auto& [size, value] : points) shares.push_back(growth.LogAt(size) - std::log(value));
    log_scale = std::ranges::max(shares);
    for (double& share : shares) share = std::exp(share - log_scale);
  }
  std::vector<double> shares;
  double log_scale;
};

// The weights by which `terms` sum nearest to 1 over the first `count` points, by least squares.
std::array<double, 3> Weights(const std::vector<const Term*>& terms, std::size_t count) {
  std::array<std::array<double, 4>, 3> rows{};
  const std::size_t n = terms.size();
  for (std::size_t r = 0; r < n; ++r) {
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t c = 0; c < n; ++c) rows[r][c] += terms[r]->shares[i] * terms[c]->shares[i];
      rows[r][3] += terms[r]->shares[i];
    }
  }
  for (std::size_t pivot = 0; pivot < n; ++pivot) {
    for (std::size_t r = 0; r < n; ++r) {
      const double factor = r == pivot ? 0 : rows[r][pivot] / rows[pivot][pivot];
      for (std::size_t c = 0; c < 4; ++c) rows[r][c] -= factor * rows[pivot][c];
    }
  }
  std::array<double, 3> weights{};
  for (std::size_t r = 0; r < n; ++r) weights[r] = rows[r][3] / rows[r][r];
  return weights;
}

// The leading term's share of the whole, near the top.
double LeadOf(const Term& leading, double weight, const std::vector<double>& residuals) {
  const std::size_t near_top = residuals.size() - 2;
  return weight * leading.shares[near_top] * std::exp(residuals[near_top]);
}

// The residuals in log space, or nothing if these weights make no sense.
std::optional<std::vector<double>> Residuals(const std::vector<const Term*>& terms,
                                             const std::array<double, 3>& weights, bool is_time) {
  std::vector<double> residuals;
  residuals.reserve(terms[0]->shares.size());
  for (std::size_t i = 0; i < terms[0]->shares.size(); ++i) {
    double share = 0;
    for (std::size_t t = 0; t < terms.size(); ++t) share += weights[t] * terms[t]->shares[i];
    if (share <= 0 || !std::isfinite(share)) return std::nullopt;
    residuals.push_back(-std::log(share));
  }
  const double lead = LeadOf(*terms[0], weights[0], residuals);
  if (lead < kLeastLead || lead > kMostLead || (is_time && std::ranges::min(weights) < 0))
    return std::nullopt;

  return residuals;
}

struct Stair {
  double level;
  double points;
};

// Which way the cost of a step may go.
enum class Stairs { kNone, kRising, kFalling };

// Starts with a stair for each point and joins them, those that go the wrong way first and then the
// least distinct. Returns the cheapest staircase on the way, with its lowest level in `constant`.
Explanation BestStaircase(const std::vector<double>& residuals, std::size_t parameters,
                          Stairs way) {
  const bool falls = way == Stairs::kFalling;
  std::vector<Stair> stairs;
  double squares = 0;
  const auto added_squares = [&](std::size_t i) {
    const auto [a, b] = std::pair(stairs[i], stairs[i + 1]);
    return (b.level - a.level) * (b.level - a.level) * a.points * b.points / (a.points + b.points);
  };
  const auto join = [&](std::size_t i) {
    squares += added_squares(i);
    const auto [a, b] = std::pair(stairs[i], stairs[i + 1]);
    stairs[i] = {std::lerp(a.level, b.level, b.points / (a.points + b.points)),
                 a.points + b.points};
    stairs.erase(stairs.begin() + i + 1);
  };
  for (const double residual : residuals) {
    stairs.push_back({residual, 1});
    while (stairs.size() > 1 &&
           (way == Stairs::kNone || falls != (stairs.back().level <= stairs.end()[-2].level)))
      join(stairs.size() - 2);
  }

  Explanation best;
  const double least = way != Stairs::kNone ? kLeastTimeScatter : kLeastCountScatter;
  for (;;) {
    const double steps = stairs.size() - 1;
    const double free_points = residuals.size() - steps;
    const double variance = squares / std::max(0.5, free_points - parameters) + least * least;
    const double climb = std::abs(stairs.back().level - stairs.front().level);
    double step_cost = 0;
    for (std::size_t i = 1; i < stairs.size(); ++i)
      step_cost +=
          std::log(kMeanStep / (i > 1 && stairs[i - 1].points == 1 ? kRampChance : kStepChance));
    const double cost = free_points * (std::log(variance) / 2 + 1.4) + step_cost +
                        (falls ? kWarmUpCharge + climb / kMeanFall : climb / kMeanStep) +
                        kParameterCharge * parameters;
    // A warm-up comes to an end. Else any slower class could pass for a faster one that never does.
    const bool has_ended = !falls || stairs.back().points >= std::max(2.0, residuals.size() / 4.0);
    if (cost < best.cost && has_ended) {
      best = {.growth = {},
              .cost = cost,
              .constant = std::min(stairs.front().level, stairs.back().level),
              .scatter = std::sqrt(variance),
              .climb = falls ? 0 : climb,
              .steps = stairs.size() - 1,
              .warms_up = falls};
    }
    if (stairs.size() == 1) return best;
    std::size_t least_distinct = 0;
    for (std::size_t i = 1; i + 1 < stairs.size(); ++i) {
      if (added_squares(i) < added_squares(least_distinct)) least_distinct = i;
    }
    join(least_distinct);
  }
}

}  // namespace

Explanation Explain(const std::vector<Observation>& points, const Growth& growth, bool is_time) {
  const Term leading(points, growth);
  const Term overhead(points, Growth());
  const std::optional<Growth> below = TermBelow(growth);
  const Term lower(points, below.value_or(Growth()));
  std::vector<std::vector<const Term*>> models = {{&leading}};
  if (growth != Growth()) models.push_back({&leading, &overhead});
  if (below) models.insert(models.end(), {{&leading, &lower}, {&leading, &lower, &overhead}});

  Explanation best{.growth = growth};
  const auto consider = [&](Explanation tried, double weight, double lead) {
    tried.growth = growth;
    tried.cost += kChargePerLead * std::max(0.0, lead - kFreeLead);
    tried.constant = weight * std::exp(tried.constant - leading.log_scale);
    if (tried.cost < best.cost) best = tried;
  };
  for (const std::vector<const Term*>& terms : models) {
    if (points.size() < terms.size() + 2) continue;
    // The extras of a time are fitted below its first step, which could be anywhere.
    const std::size_t fewest = is_time && terms.size() > 1 ? terms.size() + 2 : points.size();
    for (std::size_t count = points.size(); count >= fewest; count -= 1 + count / 8) {
      const std::array<double, 3> weights = Weights(terms, count);
      const std::optional<std::vector<double>> residuals = Residuals(terms, weights, is_time);
      if (!residuals) continue;
      // A term that takes the lead only late would be doing a cache's part. A logarithm is let off
      // lightly, since it is slow to lead anywhere.
      const std::size_t middle = points.size() / 2;
      if (is_time && terms.size() > 1 && terms[1] == &lower &&
          weights[0] * leading.shares[middle] <
              (growth.log_power > 0 ? 0.5 : 3) * weights[1] * lower.shares[middle])
        continue;
      consider(BestStaircase(*residuals, terms.size(), is_time ? Stairs::kRising : Stairs::kNone),
               weights[0], LeadOf(leading, weights[0], *residuals));
      // An overhead explains a fall too, so the two are not put together.
      if (is_time && terms.size() == 1)
        consider(BestStaircase(*residuals, 1, Stairs::kFalling), weights[0], 1);
    }
  }
  return best;
}

}  // namespace ladder::bench
