// Remember the length that ends at each position, so that it is worked out once. Each still looks
// at all the positions before it. Asked from the left, those are known, and the stack stays flat.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "approaches/increasing_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::increasing_subsequence {
namespace {

constexpr Length kUnknown = 0;  // A value by itself has length 1.

Length EndingAt(const Values& values, std::size_t last, std::vector<Length>& ending_at) {
  LADDER_TRACE_CALL(EndingAt(values, last, ending_at), last);
  LADDER_TRACE(HitIf(ending_at[last] != kUnknown));
  if (ending_at[last] != kUnknown) return ending_at[last];

  Length before = 0;
  for (std::size_t earlier = 0; earlier < last; ++earlier) {
    if (values[earlier] < values[last])
      before = std::max(before, EndingAt(values, earlier, ending_at));
  }
  return ending_at[last] = before + 1;
}

Length Solve(const Values& values) {
  std::vector<Length> ending_at(values.size(), kUnknown);
  Length longest = 0;
  for (std::size_t last = 0; last < values.size(); ++last)
    longest = std::max(longest, EndingAt(values, last, ending_at));
  return longest;
}

const Approach<IncreasingSubsequence> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "n^2",
    .heap = "n",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::increasing_subsequence
