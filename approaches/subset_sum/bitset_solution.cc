// A column of the table turns true once, and stays so. So the way back needs only the weight that
// first made each sum, and the new bits of each shifted word say which sums those are.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "approaches/subset_sum/problem.h"
#include "ladder/trace.h"

namespace ladder::subset_sum {
namespace {

using Word = std::uint64_t;

Positions Recover(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  const Sum top = capacity / 64;
  std::vector<Word> reachable(top + 1, 0);
  std::vector<std::uint32_t> made_by(64 * (top + 1));
  reachable[0] = 1;
  for (std::size_t item = 0; item < weights.size(); ++item) {
    const Sum words = weights[item] / 64;
    const int bits = weights[item] % 64;
    for (Sum i = top; i >= words; --i) {
      // In two shifts, since one by 64 is undefined.
      const Word carried = i > words ? reachable[i - words - 1] >> 1 >> (63 - bits) : 0;
      Word fresh = (reachable[i - words] << bits | carried) & ~reachable[i];
      for (reachable[i] |= fresh; fresh != 0; fresh &= fresh - 1) {
        const Sum sum = 64 * i + std::countr_zero(fresh);
        made_by[sum] = item;
        LADDER_TRACE(InTable("made_by"), Reads(sum - weights[item]), Fills(item, sum));
      }
    }
  }

  Sum left = capacity;
  while ((reachable[left / 64] >> left % 64 & 1) == 0) --left;
  Positions taken;
  for (; left > 0; left -= weights[made_by[left]]) taken.push_back(made_by[left]);
  std::ranges::reverse(taken);
  return taken;
}

const Approach<SubsetSum> kApproach({
    .name = "bitset-solution",
    .rung = Rung::kBitset,
    .time = "<= n W",
    .heap = "W",
    .stack = "1",
    .recover = Recover,
    .declines = DeclineHugeTable,
    .trace_legend = "made_by(s) is the weight, from 0, that first made the sum s.",
});

}  // namespace
}  // namespace ladder::subset_sum
