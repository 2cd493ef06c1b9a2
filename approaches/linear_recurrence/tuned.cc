// Every second term of a linear recurrence makes another, of the same order. So keep the even terms
// or the odd ones, whichever k is among, and halve k (Bostan and Mori, 2020). With the terms as the
// series p(x) / q(x), multiply both by q(-x): the denominator then has only even powers, and the
// numerator's even and odd powers part the terms.
//
// Short polynomials are multiplied here, and long ones by transforms in tuned_halving.cc.

#include <algorithm>
#include <bit>

#include "approaches/linear_recurrence/bitset.h"
#include "approaches/linear_recurrence/problem.h"
#include "approaches/linear_recurrence/tuned_halving.h"
#include "approaches/linear_recurrence/tuned_transform.h"

namespace ladder::linear_recurrence {
namespace {

// Up to two terms, the halving can be written out.
Residue OfTwoTerms(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  const bool has_two = first.size() == 2;
  Wide c1 = coefficients[0];
  Wide c2 = has_two ? coefficients[1] : 0;
  Wide a0 = first[0];
  Wide a1 = has_two ? first[1] : c1 * a0 % modulus;
  for (Index left = index; left > 0; left /= 2) {
    const Wide next_c1 = (c1 * c1 + 2 * c2) % modulus;
    const Wide a2 = (c1 * a1 + c2 * a0) % modulus;
    const Wide a3 = (c1 * a2 + c2 * a1) % modulus;
    a0 = left % 2 == 1 ? a1 : a0;
    a1 = left % 2 == 1 ? a3 : a2;
    c2 = c2 * (modulus - c2) % modulus;
    c1 = next_c1;
  }
  return a0;
}

// The coefficient of x^power in a b. It divides once, and not for each product: the halves of the
// products are summed apart, which cannot overflow and which the compiler does in vectors.
Residue Coefficient(const Residues& a, const Residues& b, std::size_t power, Residue modulus) {
  Wide low = 0;
  Wide high = 0;
  for (std::size_t i = power - std::min(power, b.size() - 1); i < std::min(a.size(), power + 1);
       ++i) {
    const Wide product = Wide{a[i]} * b[power - i];
    low += product & 0xffff'ffff;
    high += product >> 32;
  }
  return (((high < modulus ? high : high % modulus) << 32) + low) % modulus;
}

void Halve(Fraction& fraction, Residue modulus, Fraction& spare, Residues& mirrored) {
  mirrored = fraction.q;  // q(-x)
  for (std::size_t i = 1; i < mirrored.size(); i += 2) mirrored[i] = modulus - mirrored[i];
  spare.index = fraction.index / 2;
  spare.Trim();
  for (std::size_t i = 0; i < spare.p.size(); ++i) {
    spare.p[i] = Coefficient(fraction.p, mirrored, 2 * i + fraction.index % 2, modulus);
    spare.q[i] = Coefficient(fraction.q, mirrored, 2 * i, modulus);
  }
  std::swap(fraction, spare);
}

Residue ByHalving(const Recurrence& recurrence, std::size_t shortest_transformed) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  Fraction fraction = {Residues(first.size() + 1, 0), Residues(first.size() + 1, 1), index};
  for (std::size_t i = 0; i < first.size(); ++i) fraction.q[i + 1] = modulus - coefficients[i];
  if (fraction.q.size() >= shortest_transformed) {
    std::ranges::copy(first, fraction.p.begin());
    HalveByTransforms(fraction, modulus, shortest_transformed);
  } else {
    for (std::size_t i = 0; i < first.size(); ++i)
      fraction.p[i] = Coefficient(first, fraction.q, i, modulus);
  }
  Fraction spare = fraction;
  Residues mirrored;
  while (fraction.index > 0) Halve(fraction, modulus, spare, mirrored);
  return fraction.p[0];
}

// For a term that comes soon after the given ones.
Residue ByStepping(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  Residues terms(index + 1);
  std::ranges::copy(first, terms.begin());
  for (std::size_t i = first.size(); i < terms.size(); ++i)
    terms[i] = Coefficient(coefficients, terms, i - 1, modulus);
  return terms.back();
}

Residue Solve(const Recurrence& recurrence) {
  const Index order = std::ssize(recurrence.first);
  if (recurrence.index < order) return recurrence.first[recurrence.index];
  if (order <= 2) return OfTwoTerms(recurrence);

  // The time of a halving, counted in plain products for each coefficient.
  const Index lanes = Transform::Lanes();
  const Index transformed = PrimesFor(recurrence.modulus) * (8 + 160 / lanes);
  const Index halvings = std::bit_width<Wide>(recurrence.index / order) + 2;
  const Index steps = recurrence.index - order;
  const Index in_bits = std::bit_width<Wide>(recurrence.index) * (16 + order / 64);
  if (recurrence.modulus == 2 && order < 64 * transformed && in_bits < steps)
    return SolveByBits(recurrence);
  if (steps < halvings * std::min(order, transformed)) return ByStepping(recurrence);
  return ByHalving(recurrence, transformed);
}

const Approach<LinearRecurrence> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .time = "<= d log d log k",
    .heap = "<= d log k",
    .stack = "1",
    .by_shape = {{.shape = "fibonacci", .time = "log k", .heap = "1"},
                 // Up to some thousands of terms, bits are quicker than transforms.
                 {.shape = "binary", .time = "<= d^2 log k"}},
    .solve = Solve,
});

}  // namespace
}  // namespace ladder::linear_recurrence
