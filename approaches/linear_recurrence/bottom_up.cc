// A term needs only earlier ones, so fill the table from the start, with a loop. There are no calls
// and no test of the memo, and the stack stays the same size.

#include <algorithm>

#include "approaches/linear_recurrence/problem.h"
#include "ladder/trace.h"

namespace ladder::linear_recurrence {
namespace {

Residue Solve(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  const Index order = std::ssize(first);
  Residues term(std::max(index + 1, order));
  std::ranges::copy(first, term.begin());
  for (Index i = order; i <= index; ++i) {
    Wide sum = 0;
    for (Index back = 1; back <= order; ++back) {
      const Wide earlier = term[i - back];
      sum = (sum + coefficients[back - 1] * earlier) % modulus;
      LADDER_TRACE(Reads(i - back));
    }
    term[i] = sum;
    LADDER_TRACE(Fills(term[i], i));
  }
  return term[index];
}

const Approach<LinearRecurrence> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .time = "k d",
    .heap = "k",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::linear_recurrence
