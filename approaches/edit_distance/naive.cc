// If the last letters match, keep them; otherwise try each of the three edits. A pair of prefixes
// is solved again for every order of edits that leads to it.

#include <algorithm>

#include "approaches/edit_distance/problem.h"
#include "ladder/trace.h"

namespace ladder::edit_distance {
namespace {

Distance Edits(const Strings& strings, Distance i, Distance j) {
  LADDER_TRACE_CALL(Edits(strings, i, j), i, j);
  LADDER_TRACE(BaseIf(i == 0 || j == 0));
  if (i == 0 || j == 0) return i + j;

  const Distance diagonal = Edits(strings, i - 1, j - 1);
  if (strings.first[i - 1] == strings.second[j - 1]) return diagonal;
  LADDER_TRACE(Returns());
  return 1 + std::min({diagonal, Edits(strings, i - 1, j), Edits(strings, i, j - 1)});
}

Distance Solve(const Strings& strings) {
  return Edits(strings, strings.first.size(), strings.second.size());
}

const Approach<EditDistance> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "<= 2.42^n 2.42^m",
    .heap = "1",
    .stack = "<= n + m",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::edit_distance
