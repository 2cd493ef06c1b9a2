// The tails forget where they came from, so note the length that ends at each position too. Going
// back from the end, the nearest value with a length one less is always smaller: it was the tail
// that this one extended.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "approaches/increasing_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::increasing_subsequence {
namespace {

Positions Recover(const Values& values) {
  Values tails;
  std::vector<Length> ending_at(values.size());
  for (std::size_t last = 0; last < values.size(); ++last) {
    const Value value = values[last];
    const std::size_t before = std::ranges::lower_bound(tails, value) - tails.begin();
    if (before == tails.size()) tails.emplace_back();
    tails[before] = value;
    LADDER_TRACE(InTable("tail"), ReadsSlot(before - 1), FillsSlot(before, value, before + 1));
    ending_at[last] = before + 1;
    LADDER_TRACE(Fills(ending_at[last], last));
  }

  Positions kept(tails.size());
  Length wanted = tails.size();
  for (std::size_t last = values.size(); last-- > 0 && wanted > 0;) {
    if (ending_at[last] == wanted) kept[--wanted] = last;
  }
  return kept;
}

const Approach<IncreasingSubsequence> kApproach({
    .name = "space-optimized-solution",
    .rung = Rung::kSpaceOptimized,
    .time = "n log n",
    .heap = "n",
    .stack = "1",
    .by_shape = {{.shape = "decreasing", .time = "n"}, {.shape = "few-values", .time = "n"}},
    .recover = Recover,
    .trace_legend = "tail(k) is the least value so far that ends an increasing subsequence of k "
                    "values. ending_at(p) is the length of the longest that ends at position p, "
                    "from 0.",
});

}  // namespace
}  // namespace ladder::increasing_subsequence
