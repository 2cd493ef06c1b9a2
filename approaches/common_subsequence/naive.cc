// If the last letters match, pair them; otherwise one of the two is unused, so try dropping each.
// A pair of prefixes is solved again for every order of drops that leads to it.

#include <algorithm>

#include "approaches/common_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::common_subsequence {
namespace {

Length Longest(const Strings& strings, Length i, Length j) {
  LADDER_TRACE_CALL(Longest(strings, i, j), i, j);
  LADDER_TRACE(BaseIf(i == 0 || j == 0));
  if (i == 0 || j == 0) return 0;

  if (strings.first[i - 1] == strings.second[j - 1]) return Longest(strings, i - 1, j - 1) + 1;
  const Length above = Longest(strings, i - 1, j);
  LADDER_TRACE(Returns());
  return std::max(above, Longest(strings, i, j - 1));
}

Length Solve(const Strings& strings) {
  return Longest(strings, strings.first.size(), strings.second.size());
}

const Approach<CommonSubsequence> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "<= 2^n 2^m",  // With no match at all, about n + m choose n.
    .heap = "1",
    .stack = "<= n + m",
    .by_shape = {{.shape = "one-letter", .time = "<= n", .stack = "<= n"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::common_subsequence
