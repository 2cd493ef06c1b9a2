// A cell is one bit, so a word holds 64 sums, and taking a weight is `row |= row << weight`.
// That is what std::bitset does, but its size would have to be known when compiling.

#include "approaches/subset_sum/bitset.h"

#include <bit>
#include <cstdint>
#include <vector>

#include "approaches/subset_sum/problem.h"
#include "ladder/trace.h"

namespace ladder::subset_sum {
namespace {

using Word = std::uint64_t;

Sum Solve(const Knapsack& knapsack) {
  const auto& [weights, capacity] = knapsack;
  Sum top = capacity / 64;
  std::vector<Word> reachable(top + 1, 0);  // Bit b of word i stands for the sum 64 i + b.
  reachable[0] = 1;
  LADDER_TRACE(FillsSlot(0, AsBits(reachable, capacity + 1), 0));
  for (std::size_t count = 1; count <= weights.size(); ++count) {
    const Sum weight = weights[count - 1];
    if (weight > capacity) continue;
    const Sum words = weight / 64;
    const int bits = weight % 64;
    if (bits == 0) {  // The other branch would shift a word by 64, which is undefined.
      for (Sum i = top; i > words; --i) reachable[i] |= reachable[i - words];
    } else {
      for (Sum i = top; i > words; --i)
        reachable[i] |= reachable[i - words] << bits | reachable[i - words - 1] >> (64 - bits);
    }
    reachable[words] |= reachable[0] << bits;
    LADDER_TRACE(Because("shifted left by ", weight));
    LADDER_TRACE(UpdatesSlot(0, AsBits(reachable, capacity + 1), count));
  }

  reachable[top] &= ~Word{0} >> (63 - capacity % 64);
  while (reachable[top] == 0) --top;
  return 64 * top + std::bit_width(reachable[top]) - 1;
}

const Approach<SubsetSum> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    .time = "n W",
    .heap = "W",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "reachable(i) has a bit for each sum, 0 on the right: whether some of the "
                    "first i weights make it. The answer is the highest 1.",
});

}  // namespace

Sum SolveByWords(const Knapsack& knapsack) { return Solve(knapsack); }

}  // namespace ladder::subset_sum
