// Meet in the middle, and keep beside each sum a bit for each weight that is in it. It is the only
// way back that does not grow with W.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "approaches/subset_sum/problem.h"
#include "ladder/trace.h"

namespace ladder::subset_sum {
namespace {

using Subset = std::pair<Sum, std::uint64_t>;

// Those of the weights [first, end) that fit, by their sums.
std::vector<Subset> Subsets(const Knapsack& knapsack, std::size_t first, std::size_t end) {
  const auto& [weights, capacity] = knapsack;
  std::vector<Subset> subsets = {{0, 0}};
  for (std::size_t i = first; i < end; ++i) {
    const std::size_t without = subsets.size();
    for (std::size_t j = 0; j < without && subsets[j].first + weights[i] <= capacity; ++j) {
      const Sum sum = subsets[j].first + weights[i];
      const std::uint64_t bits = subsets[j].second | std::uint64_t{1} << i;
      subsets.emplace_back(sum, bits);
      LADDER_TRACE(InTable("subset"), Fills(AsBits(bits, weights.size()), sum));
    }
    std::ranges::inplace_merge(subsets, subsets.begin() + without, {}, &Subset::first);
  }
  return subsets;
}

Positions Recover(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  const std::vector<Subset> left = Subsets(knapsack, 0, weights.size() / 2);
  const std::vector<Subset> right = Subsets(knapsack, weights.size() / 2, weights.size());
  Subset best = {0, 0};
  auto partner = right.rbegin();
  for (const auto& [sum, bits] : left) {
    while (sum + partner->first > capacity) ++partner;
    best = std::max(best, {sum + partner->first, bits | partner->second});
  }

  Positions taken;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (best.second >> i & 1) taken.push_back(i);
  }
  return taken;
}

Refusal DeclineManyWeights(const Knapsack& knapsack) {
  if (knapsack.first.size() <= 64) return std::nullopt;
  return "a subset is a word, so there may be at most 64 weights";
}

const Approach<SubsetSum> kApproach({
    .name = "meet-in-the-middle-solution",
    .rung = Rung::kNaive,
    .time = "<= 1.414^n",
    .heap = "<= 1.414^n",
    .stack = "1",
    .recover = Recover,
    .declines = DeclineManyWeights,
    .trace_legend = "subset(s) has a bit for each weight of a subset with the sum s, the first on "
                    "the right.",
});

}  // namespace
}  // namespace ladder::subset_sum
