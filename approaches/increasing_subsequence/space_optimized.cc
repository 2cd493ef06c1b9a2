// Of the subsequences of one length, only the one with the least last value is worth extending.
// Keep that tail for each length. The tails are sorted, so a binary search finds the one that a new
// value lowers. They are not themselves a subsequence: only their number is the answer.

#include <algorithm>
#include <cstddef>

#include "approaches/increasing_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::increasing_subsequence {
namespace {

Length Solve(const Values& values) {
  Values tails;  // tails[k] is the least value that ends a subsequence of k + 1.
  for (const Value& value : values) {
    const std::size_t before = std::lower_bound(tails.begin(), tails.end(), value) - tails.begin();
    if (before == tails.size()) {
      tails.push_back(value);
    } else {
      tails[before] = value;
    }
    LADDER_TRACE(InTable("tail"), ReadsSlot(before - 1), FillsSlot(before, value, before + 1));
  }
  return static_cast<Length>(tails.size());
}

const Approach<IncreasingSubsequence> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "n log n",
    .heap = "n",
    .stack = "1",
    .by_shape = {{.shape = "random", .heap = "sqrt n"},
                 {.shape = "decreasing", .time = "n", .heap = "1"},
                 {.shape = "few-values", .time = "n", .heap = "1"}},
    .solve = Solve,
    .trace_legend = "tail(k) is the least value so far that ends an increasing subsequence of"
                    " k values. The answer is the number of tails.",
});

}  // namespace
}  // namespace ladder::increasing_subsequence
