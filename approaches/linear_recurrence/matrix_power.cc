// One step takes d terms to the next d, and is a matrix. Its square takes two steps, and the square
// of that four. So the steps can be taken in leaps, one for each bit of k that is set.

#include <vector>

#include "approaches/linear_recurrence/problem.h"
#include "ladder/trace.h"

namespace ladder::linear_recurrence {
namespace {

using Matrix = std::vector<Residues>;

Matrix Product(const Matrix& left, const Matrix& right, Residue modulus) {
  Matrix product(left.size(), Residues(right[0].size(), 0));
  for (std::size_t i = 0; i < left.size(); ++i) {
    for (std::size_t via = 0; via < right.size(); ++via) {
      const Wide factor = left[i][via];
      for (std::size_t j = 0; j < right[0].size(); ++j)
        product[i][j] = (product[i][j] + factor * right[via][j]) % modulus;
    }
  }
  return product;
}

Residue Solve(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  const std::size_t order = first.size();
  // Each term moves up a row, and the last row makes the new one.
  Matrix power(order, Residues(order, 0));
  for (std::size_t i = 0; i + 1 < order; ++i) power[i][i + 1] = 1;
  power.back().assign(coefficients.rbegin(), coefficients.rend());

  Matrix terms;  // A column.
  for (const Residue term : first) terms.push_back({term});
  for (Index leap = 1; leap <= index; leap *= 2) {
    if (leap > 1) power = Product(power, power, modulus);
    LADDER_TRACE(InTable("power"), UpdatesSlot(0, power, leap));
    if ((index & leap) == 0) continue;
    terms = Product(power, terms, modulus);
    LADDER_TRACE(InTable("power"), ReadsSlot(0));
    LADDER_TRACE(UpdatesSlot(0, terms[0][0], index % (2 * leap)));
  }
  return terms[0][0];
}

const Approach<LinearRecurrence> kApproach({
    .name = "matrix-power",
    .rung = Rung::kSpaceOptimized,
    .time = "d^3 log k",
    .heap = "d^2",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "power(e) is the matrix that takes e steps, a row at a time. term(i) is the "
                    "first of the terms after i steps.",
});

}  // namespace
}  // namespace ladder::linear_recurrence
