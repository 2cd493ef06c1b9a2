// Make the input smaller in ways that keep its answer: merge equal weights, and divide out a common
// factor. Then meet in the middle if the sums are few, and otherwise shift a bitset, lightest
// weight first, in just the window of sums that matter. That is in tuned_window.cc.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "approaches/subset_sum/bitset.h"
#include "approaches/subset_sum/problem.h"
#include "approaches/subset_sum/tuned_window.h"

namespace ladder::subset_sum {
namespace {

// No larger bitset is tried. Up to here, the total of the weights that fit cannot overflow.
constexpr Sum kMostBits = Sum{1} << 35;
// Listing one sum takes as long as the window spends, for each weight, on this much capacity.
constexpr double kBitsPerListed = 2048;
// Clearing and mirroring its row cost the window as much as this many more weights.
constexpr double kExtraWeights = 16;
// Lists that can afford fewer sums than this for each weight are not worth starting.
constexpr double kLeastListed = 40;
// Preparing an input takes as long as the plain bitset spends on this many words.
constexpr double kWordsToPrepare = 2000;

Sum BestInOneWord(const Weights& weights, Sum capacity) {
  std::uint64_t reachable = 1;
  for (const Sum weight : weights) reachable |= weight < 64 ? reachable << weight : 0;
  return capacity - std::countl_zero(reachable << (63 - capacity));
}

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

Weights Simplified(const Weights& weights, Sum capacity) {
  Sum heaviest = 0;
  for (const Sum weight : weights) heaviest = std::max(heaviest, weight);
  heaviest = std::min(heaviest, capacity);
  if (heaviest > 2 * std::ssize(weights)) return RoughlySorted(weights, capacity);
  return RoughlySorted(Merged(weights, heaviest, capacity), capacity);
}

// The different sums within the capacity of every second weight from `first`, in order, and then
// one that is beyond it. Each is charged to `allowance`, and they are cut short if that cannot
// last.
std::vector<Sum> SortedSums(const Weights& weights, std::size_t first, Sum capacity,
                            double& allowance) {
  std::vector<Sum> sums = {0, capacity + 1};
  std::vector<Sum> merged;
  for (std::size_t i = first; i < weights.size() && allowance >= 0; i += 2) {
    merged.clear();
    merged.resize(2 * sums.size());
    const Sum weight = weights[weights.size() - 1 - i];  // The heaviest first keep the list short.
    std::size_t size = 0;
    for (std::size_t without = 0, with = 0; size == 0 || merged[size - 1] <= capacity;) {
      const Sum a = sums[without];
      const Sum b = sums[with] + weight;
      merged[size++] = std::min(a, b);
      without += a <= b ? 1 : 0;
      with += b <= a ? 1 : 0;
    }
    merged.resize(size);
    sums.swap(merged);
    // The list never gets shorter, so each weight to come costs at least as much.
    const std::size_t to_come = (weights.size() - 1 - i) / 2;
    allowance = size * (to_come + 1.0) <= allowance ? allowance - size : -1;
  }
  return sums;
}

std::optional<Sum> MeetInTheMiddle(const Weights& weights, Sum capacity, double allowance) {
  const std::vector<Sum> left = SortedSums(weights, 0, capacity, allowance);
  const std::vector<Sum> right = SortedSums(weights, 1, capacity, allowance);
  if (allowance < 0) return std::nullopt;
  Sum best = 0;
  // Every sum but the last fits with the 0 that starts `right`, so `partner` stays in range.
  for (std::size_t i = 0, partner = right.size() - 2; i + 1 < left.size();) {
    const Sum sum = left[i] + right[partner];
    const std::size_t fits = sum <= capacity ? 1 : 0;
    best = std::max(best, sum & -static_cast<Sum>(fits));
    i += fits;
    partner -= 1 - fits;
  }
  return best;
}

Sum BestOfSimplified(const Weights& weights, Sum capacity) {
  if (capacity > kMostBits) return MeetInTheMiddle(weights, capacity, HUGE_VAL).value();
  const Sum total = std::reduce(weights.begin(), weights.end());
  if (total <= capacity) return total;

  // The lists are short if the weights are few. They may be if most subsets are too heavy, which
  // is worth a try, since it soon shows if they are not.
  const double of_window = (weights.size() + kExtraWeights) * (capacity / kBitsPerListed);
  if (weights.size() < 64 && 6 * std::exp2(weights.size() / 2.0) <= of_window)
    return MeetInTheMiddle(weights, capacity, HUGE_VAL).value();
  if (total / 4 > capacity && of_window > kLeastListed * weights.size()) {
    if (const auto best = MeetInTheMiddle(weights, capacity, of_window / 2)) return *best;
  }
  return BestByWindow(weights, total, capacity);
}

Sum Solve(const Knapsack& knapsack) {
  const Sum capacity = knapsack.second;
  if (capacity < 64) return BestInOneWord(knapsack.first, capacity);
  if (knapsack.first.size() < kWordsToPrepare / (capacity / 64.0 + 4))
    return SolveByWords(knapsack);
  Weights weights = Simplified(knapsack.first, capacity);
  Sum factor = 0;
  for (std::size_t i = 0; i < weights.size() && factor != 1; ++i)
    factor = factor == 0 ? weights[i] : std::gcd(factor, weights[i] % factor);
  if (factor <= 1) return BestOfSimplified(weights, capacity);
  for (Sum& weight : weights) weight /= factor;
  return factor * BestOfSimplified(weights, capacity / factor);
}

const Approach<SubsetSum> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "<= n W",
    .heap = "<= n + W",
    .stack = "1",
    // A few times log W random weights make nearly every sum, and so the capacity too.
    .by_shape = {{.shape = "random", .time = "<= n + W log W"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::subset_sum
