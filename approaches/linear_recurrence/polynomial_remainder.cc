// Any term is a sum of multiples of the first d, so d numbers describe it, and not a matrix of d^2.
// Write x^i for term i. The recurrence then turns x^d into lower powers, and the d numbers are what
// is left of x^k. To get there, square, and multiply by x for each bit of k that is set.

#include <bit>

#include "approaches/linear_recurrence/problem.h"
#include "ladder/trace.h"

namespace ladder::linear_recurrence {
namespace {

using Polynomial = Residues;  // The multiples of x^0 up to x^(d - 1).

void MultiplyByX(Polynomial& polynomial, const Recurrence& recurrence) {
  const std::size_t order = polynomial.size();
  const Wide top = polynomial.back();  // It would become that of x^d.
  for (std::size_t i = order; i-- > 0;) {
    const Wide below = i > 0 ? polynomial[i - 1] : 0;
    polynomial[i] = (below + top * recurrence.coefficients[order - 1 - i]) % recurrence.modulus;
  }
}

// By Horner's rule, from the highest power down.
Polynomial Squared(const Polynomial& polynomial, const Recurrence& recurrence) {
  Polynomial square(polynomial.size(), 0);
  for (std::size_t i = polynomial.size(); i-- > 0;) {
    MultiplyByX(square, recurrence);
    const Wide factor = polynomial[i];
    for (std::size_t j = 0; j < polynomial.size(); ++j)
      square[j] = (square[j] + factor * polynomial[j]) % recurrence.modulus;
  }
  return square;
}

Residue Solve(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  Polynomial power(first.size(), 0);
  power[0] = 1;
  for (int bit = std::bit_width<Wide>(index); bit-- > 0;) {
    power = Squared(power, recurrence);
    if (index >> bit & 1) MultiplyByX(power, recurrence);
    LADDER_TRACE(InTable("x"), UpdatesSlot(0, power, index >> bit));
  }

  Wide sum = 0;
  for (std::size_t i = 0; i < first.size(); ++i) sum = (sum + Wide{power[i]} * first[i]) % modulus;
  LADDER_TRACE(InTable("x"), ReadsSlot(0));
  LADDER_TRACE(Fills(sum, index));
  return sum;
}

const Approach<LinearRecurrence> kApproach({
    .name = "polynomial-remainder",
    .rung = Rung::kSpaceOptimized,
    .time = "d^2 log k",
    .heap = "d",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "x(e) is term e as multiples of the first terms. term(k) is the answer.",
});

}  // namespace
}  // namespace ladder::linear_recurrence
