#ifndef APPROACHES_LINEAR_RECURRENCE_TUNED_HALVING_H_
#define APPROACHES_LINEAR_RECURRENCE_TUNED_HALVING_H_

#include <cstddef>

#include "approaches/linear_recurrence/problem.h"

namespace ladder::linear_recurrence {

// The terms are the coefficients of the series p(x) / q(x), and that of x^index is wanted. The two
// are equally long, and q starts with 1.
struct Fraction {
  Residues p;
  Residues q;
  Index index;

  // No higher power can reach the coefficient that is wanted.
  void Trim() {
    if (index >= std::ssize(p)) return;
    p.resize(index + 1);
    q.resize(index + 1);
  }
};

// How many primes the transforms need for this modulus.
std::size_t PrimesFor(Residue modulus);

// `fraction.p` comes as the first terms and a 0, and is made the numerator. The index is then
// halved, until the polynomials are shorter than `shortest`, which is at least 2.
void HalveByTransforms(Fraction& fraction, Residue modulus, std::size_t shortest);

}  // namespace ladder::linear_recurrence

#endif  // APPROACHES_LINEAR_RECURRENCE_TUNED_HALVING_H_
