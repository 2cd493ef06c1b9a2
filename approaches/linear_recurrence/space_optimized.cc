// A term is never read again once d more have come. So keep a ring of d cells, in which each new
// term takes the place of the oldest.

#include "approaches/linear_recurrence/problem.h"
#include "ladder/trace.h"

namespace ladder::linear_recurrence {
namespace {

Residue Solve(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  const Index order = std::ssize(first);
  if (index < order) return first[index];

  Residues ring = first;  // Term i is in cell i % order.
  Index oldest = 0;
  Wide sum = 0;
  for (Index i = order; i <= index; ++i) {
    sum = 0;
    for (Index back = 1; back <= order; ++back) {
      const Wide earlier = ring[oldest - back + (back > oldest ? order : 0)];
      sum = (sum + coefficients[back - 1] * earlier) % modulus;
      LADDER_TRACE(Reads(i - back));
    }
    ring[oldest] = sum;
    LADDER_TRACE(FillsSlot(oldest, sum, i));
    if (++oldest == order) oldest = 0;
  }
  return sum;
}

const Approach<LinearRecurrence> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .time = "k d",
    .heap = "d",
    .stack = "1",
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::linear_recurrence
