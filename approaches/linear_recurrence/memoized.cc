// Remember each term in a table, the memo, and look there first. Each is now worked out once, but
// the recursion is still k calls deep.

#include "approaches/linear_recurrence/problem.h"
#include "ladder/trace.h"

namespace ladder::linear_recurrence {
namespace {

constexpr Residue kUnknown = ~Residue{0};

Residue Term(const Recurrence& recurrence, Index i, Residues& memo) {
  LADDER_TRACE_CALL(Term(recurrence, i, memo), i);
  const Index order = std::ssize(recurrence.first);
  LADDER_TRACE(BaseIf(i < order));
  if (i < order) return recurrence.first[i];
  LADDER_TRACE(HitIf(memo[i] != kUnknown));
  if (memo[i] != kUnknown) return memo[i];

  Wide sum = 0;
  for (Index back = 1; back <= order; ++back) {
    const Wide earlier = Term(recurrence, i - back, memo);
    sum = (sum + recurrence.coefficients[back - 1] * earlier) % recurrence.modulus;
  }
  return memo[i] = sum;
}

Residue Solve(const Recurrence& recurrence) {
  Residues memo(recurrence.index + 1, kUnknown);
  return Term(recurrence, recurrence.index, memo);
}

const Approach<LinearRecurrence> kApproach({
    .name = "memoized",
    .rung = Rung::kMemoized,
    .time = "k d",
    .heap = "k",
    .stack = "k",
    .solve = Solve,
    .declines = DeclineHugeTable,
});

}  // namespace
}  // namespace ladder::linear_recurrence
