// The recurrence as written. A term is worked out again for every later term that needs it, so the
// calls grow as fast as Fibonacci's numbers themselves.

#include "approaches/linear_recurrence/problem.h"
#include "ladder/trace.h"

namespace ladder::linear_recurrence {
namespace {

Residue Term(const Recurrence& recurrence, Index i) {
  LADDER_TRACE_CALL(Term(recurrence, i), i);
  const Index order = std::ssize(recurrence.first);
  LADDER_TRACE(BaseIf(i < order));
  if (i < order) return recurrence.first[i];

  Wide sum = 0;
  for (Index back = 1; back <= order; ++back) {
    const Wide earlier = Term(recurrence, i - back);
    sum = (sum + recurrence.coefficients[back - 1] * earlier) % recurrence.modulus;
  }
  return sum;
}

Residue Solve(const Recurrence& recurrence) { return Term(recurrence, recurrence.index); }

const Approach<LinearRecurrence> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "<= 2^k",
    .heap = "1",
    .stack = "<= k",
    .by_shape = {{.shape = "fibonacci", .time = "1.62^k", .stack = "k"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::linear_recurrence
