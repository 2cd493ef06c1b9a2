// A subset is a subset of the first half and one of the second. List the sums of each half in
// order, and one pass pairs each with its best partner. That takes the square root of the naive
// time, whatever the capacity, but as much memory as time.

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "approaches/subset_sum/problem.h"
#include "ladder/trace.h"

namespace ladder::subset_sum {
namespace {

constexpr std::size_t kMostWeights = 64;

std::vector<Sum> SortedSums(std::span<const Sum> weights) {
  std::vector<Sum> sums = {0};
  for (const Sum weight : weights) {
    // The sums with this weight are in order too, so merging does for sorting.
    std::vector<Sum> with = sums;
    for (Sum& sum : with) sum += weight;
    std::vector<Sum> merged(2 * sums.size());
    std::ranges::merge(sums, with, merged.begin());
    sums.swap(merged);
  }
  return sums;
}

Sum Solve(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  const std::vector<Sum> left = SortedSums(std::span(weights).first(weights.size() / 2));
  const std::vector<Sum> right = SortedSums(std::span(weights).subspan(weights.size() / 2));

  LADDER_TRACE(InTable("left"); for (auto i = 0U; i < left.size(); ++i) Fills(left[i], i));
  LADDER_TRACE(InTable("right"); for (auto i = 0U; i < right.size(); ++i) Fills(right[i], i));
  Sum best = 0;
  std::size_t partner = right.size() - 1;  // It only falls, as the left sum rises.
  for (const Sum sum : left) {
    while (partner > 0 && sum + right[partner] > capacity) --partner;
    if (sum + right[partner] <= capacity) best = std::max(best, sum + right[partner]);
  }
  return best;
}

Refusal DeclineManyWeights(const Knapsack& knapsack) {
  if (knapsack.first.size() <= kMostWeights) return std::nullopt;
  return "it lists 2^(n/2) sums, so n must be at most " + std::to_string(kMostWeights);
}

const Approach<SubsetSum> kApproach({
    .name = "naive-meet-in-the-middle",
    .rung = Rung::kNaive,
    .time = "1.414^n",
    .heap = "1.414^n",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineManyWeights,
    .trace_legend = "left and right list, in order, the sums that each half of the weights makes. "
                    "The answer is the best of one from each.",
});

}  // namespace
}  // namespace ladder::subset_sum
