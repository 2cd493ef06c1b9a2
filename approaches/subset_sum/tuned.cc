// Three ideas, a file each, and here the choice between them:
//
// 1. tuned_simplify.cc makes the input smaller.
// 2. tuned_meet.cc meets in the middle, which wins where the sums are few.
// 3. tuned_window.cc shifts a bitset, in just the window of sums that matter.

#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "approaches/subset_sum/bitset.h"
#include "approaches/subset_sum/problem.h"
#include "approaches/subset_sum/tuned_meet.h"
#include "approaches/subset_sum/tuned_simplify.h"
#include "approaches/subset_sum/tuned_window.h"

namespace ladder::subset_sum {
namespace {

// No larger bitset is tried. Up to here, the total of the weights that fit cannot overflow.
constexpr Sum kMostBits = Sum{1} << 35;

Sum BestInOneWord(const Weights& weights, Sum capacity) {
  std::uint64_t reachable = 1;
  for (const Sum weight : weights) reachable |= weight < 64 ? reachable << weight : 0;
  return capacity - std::countl_zero(reachable << (63 - capacity));
}

// Simplifying takes as long as the plain bitset spends on about 2,000 words.
bool IsWorthSimplifying(double count, Sum capacity) {
  return count * (capacity / 64.0 + 4) >= 2000;
}

// How many sums the middle may list before the window is the better way.
double SumsWorthListing(double count, Sum total, Sum capacity) {
  // Listing a sum takes as long as shifting 2,048 bits, and setting the window up as long as 16
  // weights.
  const double of_window = (count + 16) * (capacity / 2048.0);
  const bool weights_are_few = count < 64 && 6 * std::exp2(count / 2) <= of_window;
  if (weights_are_few) return HUGE_VAL;
  // Then the lists may be short too. That is worth a try, since it soon shows if they are not.
  const bool most_subsets_are_too_heavy = total / 4 > capacity;
  return most_subsets_are_too_heavy && of_window > 40 * count ? of_window / 2 : 0;
}

Sum BestOfSimplified(const Weights& weights, Sum capacity) {
  if (capacity > kMostBits) return MeetInTheMiddle(weights, capacity, HUGE_VAL).value();
  const Sum total = std::reduce(weights.begin(), weights.end());
  if (total <= capacity) return total;
  if (const double allowance = SumsWorthListing(weights.size(), total, capacity); allowance > 0) {
    if (const auto best = MeetInTheMiddle(weights, capacity, allowance)) return *best;
  }
  return BestByWindow(weights, total, capacity);
}

Sum Solve(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  if (capacity < 64) return BestInOneWord(weights, capacity);
  if (!IsWorthSimplifying(weights.size(), capacity)) return SolveByWords(knapsack);
  const Simplified simple = Simplify(knapsack);
  return simple.unit * BestOfSimplified(simple.weights, simple.capacity);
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
