// Three ways to make an input smaller or quicker, which keep its answer: merge equal weights, put
// the light ones first, and divide out a common factor.

#include "approaches/subset_sum/tuned_simplify.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace ladder::subset_sum {
namespace {

// Up to `heaviest`, with equal ones merged. Three of w make the same sums as w and 2w.
Weights Merged(const Weights& weights, Sum heaviest, Sum capacity) {
  std::vector<std::uint32_t> copies(heaviest + 2, 0);
  for (const Sum weight : weights) ++copies[std::min(weight, heaviest + 1)];
  Weights merged;
  merged.reserve(std::min<std::size_t>(weights.size(), 2 * heaviest));
  for (Sum light = 1; light <= heaviest; ++light) {
    std::uint32_t left = copies[light];
    for (Sum weight = light; left > 0 && weight <= capacity; weight *= 2) {
      merged.push_back(weight);
      if (left % 2 == 0) merged.push_back(weight);
      left = (left - 1) / 2;
      if (2 * weight <= heaviest) copies[2 * weight] += std::exchange(left, 0);
    }
  }
  return merged;
}

// Those that fit, lightest first as far as their leading bits go. The order only affects the time.
Weights RoughlySorted(const Weights& weights, Sum capacity) {
  Sum heaviest = 0;
  for (const Sum weight : weights) heaviest = std::max(heaviest, weight <= capacity ? weight : 0);
  const int shift = std::bit_width(heaviest / (weights.size() + 1));
  std::vector<std::uint32_t> starts((heaviest >> shift) + 2, 0);
  for (const Sum weight : weights) {
    if (weight <= capacity) ++starts[(weight >> shift) + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  Weights sorted(starts.back());
  for (const Sum weight : weights) {
    if (weight <= capacity) sorted[starts[weight >> shift]++] = weight;
  }
  return sorted;
}

// 0 if there are no weights.
Sum CommonFactor(const Weights& weights) {
  Sum factor = 0;
  for (std::size_t i = 0; i < weights.size() && factor != 1; ++i)
    factor = factor == 0 ? weights[i] : std::gcd(factor, weights[i] % factor);
  return factor;
}

}  // namespace

Simplified Simplify(const Knapsack& knapsack) {
  const auto& [given, capacity] = knapsack;
  Sum heaviest = 0;
  for (const Sum weight : given) heaviest = std::max(heaviest, weight);
  heaviest = std::min(heaviest, capacity);
  // Only weights that are crowded into few values are likely to repeat.
  Weights weights = heaviest > 2 * std::ssize(given)
                        ? RoughlySorted(given, capacity)
                        : RoughlySorted(Merged(given, heaviest, capacity), capacity);
  const Sum unit = std::max<Sum>(1, CommonFactor(weights));
  if (unit > 1) {
    for (Sum& weight : weights) weight /= unit;
  }
  return {std::move(weights), capacity / unit, unit};
}

}  // namespace ladder::subset_sum
