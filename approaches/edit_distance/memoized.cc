// Remember the distance of each pair of prefixes, so that it is solved once. The recursion can
// still be n + m deep.

#include <algorithm>
#include <vector>

#include "approaches/edit_distance/problem.h"
#include "ladder/trace.h"

namespace ladder::edit_distance {
namespace {

constexpr Distance kUnknown = -1;

Distance Edits(const Strings& strings, Distance i, Distance j, std::vector<Distance>& memo) {
  LADDER_TRACE_CALL(Edits(strings, i, j, memo), i, j);
  LADDER_TRACE(BaseIf(i == 0 || j == 0));
  if (i == 0 || j == 0) return i + j;
  Distance& known = memo[(i - 1) * strings.second.size() + (j - 1)];
  LADDER_TRACE(HitIf(known != kUnknown));
  if (known != kUnknown) return known;

  const Distance diagonal = Edits(strings, i - 1, j - 1, memo);
  if (strings.first[i - 1] == strings.second[j - 1]) return known = diagonal;
  LADDER_TRACE(Returns());
  return known = 1 + std::min({diagonal, Edits(strings, i - 1, j, memo),
                               Edits(strings, i, j - 1, memo)});
}

Distance Solve(const Strings& strings) {
  std::vector<Distance> memo(strings.first.size() * strings.second.size(), kUnknown);
  return Edits(strings, strings.first.size(), strings.second.size(), memo);
}

const Approach<EditDistance> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "<= n m",
    .heap = "n m",
    .stack = "<= n + m",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::edit_distance
