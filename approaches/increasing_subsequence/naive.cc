// The longest subsequence that ends at a value extends the longest that ends at an earlier, smaller
// one. There is a call for every increasing subsequence, and a sorted list has 2^n of them.

#include <algorithm>
#include <cstddef>

#include "approaches/increasing_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::increasing_subsequence {
namespace {

Length EndingAt(const Values& values, std::size_t last) {
  LADDER_TRACE_CALL(EndingAt(values, last), last);
  Length before = 0;
  for (std::size_t earlier = 0; earlier < last; ++earlier) {
    if (values[earlier] < values[last]) before = std::max(before, EndingAt(values, earlier));
  }
  return before + 1;
}

Length Solve(const Values& values) {
  Length longest = 0;
  for (std::size_t last = 0; last < values.size(); ++last)
    longest = std::max(longest, EndingAt(values, last));
  return longest;
}

// A random order has about e^(2 sqrt n) increasing subsequences, and ten values at most n^10.
const Approach<IncreasingSubsequence> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "2^n",
    .heap = "1",
    .stack = "n",
    .by_shape = {{.shape = "random", .time = "<= 1.5^n", .stack = "<= n"},
                 {.shape = "decreasing", .time = "n^2", .stack = "1"},
                 {.shape = "jittered", .time = "<= 2^n", .stack = "<= n"},
                 {.shape = "few-values", .time = "<= 1.5^n", .stack = "<= n"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::increasing_subsequence
