// The library FLINT: x^k modulo the recurrence, with the inverse that its divisions need worked out
// once.
//
//   ladder run linear-recurrence benchmarks/libraries/flint.cc -- -lflint

#include <flint/nmod_poly.h>

#include "approaches/linear_recurrence/problem.h"

namespace ladder::linear_recurrence {
namespace {

Residue Solve(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  const slong order = std::ssize(first);
  if (modulus == 1) return 0;
  nmod_poly_t zero, inverse, power;
  for (nmod_poly_struct* const each : {zero, inverse, power}) nmod_poly_init(each, modulus);
  nmod_poly_set_coeff_ui(zero, order, 1);
  for (slong i = 0; i < order; ++i)
    nmod_poly_set_coeff_ui(zero, i, modulus - coefficients[order - 1 - i]);
  nmod_poly_reverse(inverse, zero, order + 1);
  nmod_poly_inv_series(inverse, inverse, order + 1);
  nmod_poly_powmod_x_ui_preinv(power, index, zero, inverse);

  Wide sum = 0;
  for (slong i = 0; i < order; ++i)
    sum = (sum + nmod_poly_get_coeff_ui(power, i) * first[i]) % modulus;
  for (nmod_poly_struct* const each : {zero, inverse, power}) nmod_poly_clear(each);
  return sum;
}

const Approach<LinearRecurrence> kApproach(
    {.name = "flint", .time = "<= d log d log k", .solve = Solve, .prebuilt = true});

}  // namespace
}  // namespace ladder::linear_recurrence
