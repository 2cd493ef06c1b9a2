// Curves of a known class, spoilt as real timings are.

#ifndef TESTS_BENCH_ANALYZE_MADE_UP_CURVES_H_
#define TESTS_BENCH_ANALYZE_MADE_UP_CURVES_H_

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <vector>

#include "bench/analyze/growth/trend.h"
#include "ladder/claim.h"
#include "ladder/random.h"

namespace ladder::bench {

struct MadeUpCurve {
  Growth truth;
  Trend trend;
};

// The usual classes are there twice. There are 7 to 16 sizes, which double, go up by 1, 2 and 5,
// or go in even steps. Noise is 1% to 10%. Half have an overhead, and a third a lower term. A third
// outgrow a cache, at once or by degrees; a fifth meet a busy machine; and a twentieth a JIT.
inline MadeUpCurve MakeCurve(std::uint64_t seed) {
  static constexpr auto kClasses = std::to_array<const char*>(
      {"1",         "log n", "n",         "n log n", "n^2",    "n^3",   "2^n",     "1",
       "log n",     "n",     "n log n",   "n^2",     "n^3",    "2^n",   "log^2 n", "sqrt n",
       "n log^2 n", "n^1.5", "n^2 log n", "n^4",     "1.62^n", "n 2^n", "3^n",     "n!"});
  Random random(seed);
  const auto happens = [&](double chance) { return random.Fraction() < chance; };
  const auto between = [&](double low, double high) {
    return low * std::pow(high / low, random.Fraction());
  };
  const Growth truth = ParseClaim(kClasses[random.Below(kClasses.size())]).growth;

  std::vector<double> sizes(random.Between(7, 16));
  const std::uint64_t grid = random.Below(5);
  const double first =
      truth.IsExponential() ? random.Between(3, 8) : std::pow(10, random.Between(1, 2));
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    sizes[i] = truth.IsExponential() ? first + i * (1 + grid % 2)
               : grid < 2            ? first * std::exp2(i)
               : grid < 4 ? first * std::array{1, 2, 5}[i % 3] * std::pow(10, std::floor(i / 3.0))
                          : 10 * first * (i + 1);
  }
  const auto at = [](const Growth& growth, double size) { return std::exp(growth.LogAt(size)); };
  Growth lower = truth;
  lower.power = lower.log_power > 0 ? lower.power : std::max(0.0, lower.power - 1);
  lower.log_power = std::max(0, lower.log_power - 1);
  const double of_lower =
      happens(1.0 / 3) ? between(0.1, 1) * at(truth, sizes[0]) / at(lower, sizes[0]) : 0;
  const double overhead =
      happens(0.5) ? between(0.1, 1) * at(truth, sizes[random.Below(sizes.size() / 3)]) : 0;
  const double noise = between(0.01, 0.1);
  std::vector<double> levels(sizes.size(), 1);
  const auto raise = [&](std::size_t from, std::size_t count, double factor) {
    for (std::size_t i = from; i < std::min(levels.size(), from + count); ++i) levels[i] *= factor;
  };
  std::size_t cache = random.Between(sizes.size() / 3, sizes.size() - 1);
  for (int steps = happens(1.0 / 3) ? random.Between(1, 4) : 0; steps > 0; --steps)
    raise(cache++, sizes.size(), between(1.1, 1.6));
  for (int steps = happens(0.05) ? random.Between(1, 3) : 0; steps > 0; --steps)
    raise(0, random.Between(1, 2 * sizes.size() / 3), between(1.5, 8));
  for (int spells = happens(0.2) ? random.Between(1, 3) : 0; spells > 0; --spells) {
    const std::size_t from = random.Below(sizes.size());
    const std::size_t count = random.Between(1, 3);
    raise(from, count, between(1.3, 2.2));
  }

  MadeUpCurve curve = {truth, {}};
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const double radius = std::sqrt(-2 * std::log1p(-random.Fraction()));
    const double normal = radius * std::cos(2 * std::numbers::pi * random.Fraction());
    curve.trend.observations.push_back(
        {sizes[i], (at(truth, sizes[i]) + of_lower * at(lower, sizes[i]) + overhead) * levels[i] *
                       std::exp(noise * normal)});
  }
  return curve;
}

}  // namespace ladder::bench

#endif  // TESTS_BENCH_ANALYZE_MADE_UP_CURVES_H_
