// Fill the lengths from the left, with no calls: the textbook's quadratic. It still visits every
// pair of positions.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "approaches/increasing_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::increasing_subsequence {
namespace {

Length Solve(const Values& values) {
  std::vector<Length> ending_at(values.size());
  for (std::size_t last = 0; last < values.size(); ++last) {
    Length before = 0;
    for (std::size_t earlier = 0; earlier < last; ++earlier) {
      if (values[earlier] < values[last]) before = std::max(before, ending_at[earlier]);
      LADDER_TRACE(if (values[earlier] < values[last]) Reads(earlier));
    }
    ending_at[last] = before + 1;
    LADDER_TRACE(Fills(ending_at[last], last));
  }
  return std::ranges::max(ending_at);
}

const Approach<IncreasingSubsequence> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "n^2",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::increasing_subsequence
