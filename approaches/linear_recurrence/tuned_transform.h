// The number-theoretic transform: a polynomial's values at the roots of unity, modulo a prime.

#ifndef APPROACHES_LINEAR_RECURRENCE_TUNED_TRANSFORM_H_
#define APPROACHES_LINEAR_RECURRENCE_TUNED_TRANSFORM_H_

#include <cstddef>
#include <span>

#include "approaches/linear_recurrence/problem.h"

namespace ladder::linear_recurrence {

// Constants to multiply by. Each has its quotient, value * 2^32 / prime, with which a product is
// reduced without dividing.
struct Factors {
  Residues values;
  Residues quotients;
};

// Numbers are reduced only as far as they must be: below twice the prime, or four times.
struct Transform {
  // Each span is at least this long, and a power of two.
  static constexpr std::size_t kLeastSize = 32;

  // How many numbers the vectors of this CPU hold.
  static std::size_t Lanes();

  // For up to 2 * `size` points. `modulus` is a prime below 2^30, of which 3 is no square, and
  // 2 * `size` divides one less than it.
  Transform(Residue modulus, std::size_t size);

  // From coefficients to values, at half of 2n points: the first half or the second. Inverse turns
  // a first half back, and gives n times the coefficients.
  void Forward(std::span<Residue> numbers, bool second_half) const;
  void Inverse(std::span<Residue> numbers) const;

  // Reduces fully. Any lengths will do, and the two may be the same.
  void Scale(std::span<const Residue> numbers, Residue factor, Residue* scaled) const;

  // These two work on values, and divide each by 2^32.
  void Multiply(std::span<Residue> product, const Residue* other) const;
  // Given both halves of p and q, leaves the first half of one step of Bostan and Mori's: the even
  // or the odd coefficients of p(x) q(-x), and the even ones of q(x) q(-x).
  void Halve(std::span<Residue> p, std::span<Residue> q, bool odd) const;

  Residue prime;
  Residue prime_inverse;  // Modulo 2^32.
  Factors roots;          // The points are roots[0], -roots[0], roots[1], -roots[1] and so on.
  Factors inverse_roots;
};

constexpr Residue Power(Wide base, Wide exponent, Residue modulus) {
  Wide power = 1;
  for (; exponent > 0; exponent /= 2, base = base * base % modulus) {
    if (exponent % 2 == 1) power = power * base % modulus;
  }
  return power;
}

}  // namespace ladder::linear_recurrence

#endif  // APPROACHES_LINEAR_RECURRENCE_TUNED_TRANSFORM_H_
