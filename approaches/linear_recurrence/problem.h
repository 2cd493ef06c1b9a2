// Linear Recurrence (Fibonacci; CSES 1722; Library Checker's k-th term). Each term is a sum of
// multiples of the d before it. What is term number k, modulo m?

#ifndef APPROACHES_LINEAR_RECURRENCE_PROBLEM_H_
#define APPROACHES_LINEAR_RECURRENCE_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "ladder/approach.h"

namespace ladder::linear_recurrence {

// A number from 0 to m - 1. The modulus is below 2^31, so a product of two fits in a Wide, with
// room to add one more.
using Residue = std::uint32_t;
using Residues = std::vector<Residue>;
using Wide = std::uint64_t;

using Index = std::int64_t;

struct Recurrence {
  Residues first;         // The d terms that are given, from number 0. There is at least one.
  Residues coefficients;  // As many. The first multiplies the term just before.
  Index index;            // k
  Residue modulus;
};

inline constexpr Index kMaxIndex = 1'000'000'000'000'000'000;
inline constexpr Index kMaxOrder = 1'000'000;
inline constexpr Residue kMaxModulus = (Residue{1} << 31) - 1;

// For the approaches that keep every term.
Refusal DeclineHugeTable(const Recurrence& recurrence);

struct LinearRecurrence {
  using Input = Recurrence;
  using Answer = Residue;
};

}  // namespace ladder::linear_recurrence

#endif  // APPROACHES_LINEAR_RECURRENCE_PROBLEM_H_
