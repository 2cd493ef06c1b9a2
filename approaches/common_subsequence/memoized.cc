// Remember the answer for each pair of prefixes, so that it is solved once.
// Matches skip some pairs, but the table has a cell for all, and the recursion can be n + m deep.

#include <algorithm>
#include <vector>

#include "approaches/common_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::common_subsequence {
namespace {

constexpr Length kUnknown = -1;  // 0 would not do: it is the answer wherever nothing matches.

Length Longest(const Strings& strings, Length i, Length j, std::vector<Length>& memo) {
  LADDER_TRACE_CALL(Longest(strings, i, j, memo), i, j);
  LADDER_TRACE(BaseIf(i == 0 || j == 0));
  if (i == 0 || j == 0) return 0;
  Length& known = memo[(i - 1) * strings.second.size() + (j - 1)];
  LADDER_TRACE(HitIf(known != kUnknown));
  if (known != kUnknown) return known;

  if (strings.first[i - 1] == strings.second[j - 1])
    return known = Longest(strings, i - 1, j - 1, memo) + 1;
  const Length above = Longest(strings, i - 1, j, memo);
  LADDER_TRACE(Returns());
  return known = std::max(above, Longest(strings, i, j - 1, memo));
}

Length Solve(const Strings& strings) {
  std::vector<Length> memo(strings.first.size() * strings.second.size(), kUnknown);
  return Longest(strings, strings.first.size(), strings.second.size(), memo);
}

const Approach<CommonSubsequence> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "<= n m",
    .heap = "n m",
    .stack = "<= n + m",
    .by_shape = {{.shape = "one-letter", .stack = "<= n"},
                 {.shape = "disjoint", .time = "n m", .stack = "n + m"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::common_subsequence
