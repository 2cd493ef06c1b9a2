// File each length under its last value, not its position. The inner loop then asks for the maximum
// of a prefix, which a Fenwick tree finds in log n steps. The values must first be sorted into
// ranks. It loses to the tails, but still works where values have weights, or the best are counted.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "approaches/increasing_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::increasing_subsequence {
namespace {

constexpr std::size_t LowestBit(std::size_t number) { return number & -number; }

Length Solve(const Values& values) {
  Values sorted = values;
  std::ranges::sort(sorted);
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());

  // tree[end] is the longest that ends in a value whose rank is in [end - LowestBit(end), end).
  std::vector<Length> tree(sorted.size() + 1, 0);
  Length longest = 0;
  for (const Value& value : values) {
    const std::size_t rank = std::ranges::lower_bound(sorted, value) - sorted.begin();
    Length before = 0;
    for (std::size_t end = rank; end > 0; end -= LowestBit(end)) {
      before = std::max(before, tree[end]);
      LADDER_TRACE(InTable("tree"), ReadsSlot(end));
    }
    LADDER_TRACE(FillsSlot(0, before + 1, &value - values.data()));
    for (std::size_t end = rank + 1; end < tree.size(); end += LowestBit(end)) {
      tree[end] = std::max(tree[end], before + 1);
      LADDER_TRACE(ReadsSlot(0), InTable("tree"), UpdatesSlot(end, tree[end], end));
    }
    longest = std::max(longest, before + 1);
  }
  return longest;
}

const Approach<IncreasingSubsequence> kApproach({
    .name = "rmq",
    .rung = Rung::kRmq,
    .time = "n log n",
    .heap = "n",
    .stack = "<= log n",
    .solve = Solve,
    .trace_legend = "A cell's state is a position, from 0, and its value is the longest that ends "
                    "there. tree(end) is the longest for a range of ranks that stops before end.",
});

}  // namespace
}  // namespace ladder::increasing_subsequence
