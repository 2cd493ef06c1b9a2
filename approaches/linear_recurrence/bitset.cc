// Modulo 2 a coefficient is a bit, so a word holds 64 of them. Adding is XOR, and multiplying by x
// is a shift. This is how generators of random numbers jump ahead.

#include "approaches/linear_recurrence/bitset.h"

#include <bit>
#include <cstdint>
#include <vector>

#include "approaches/linear_recurrence/problem.h"
#include "ladder/trace.h"

namespace ladder::linear_recurrence {
namespace {

using Word = std::uint64_t;
using Polynomial = std::vector<Word>;  // It has room for x^d.

bool Has(const Polynomial& polynomial, std::size_t i) { return polynomial[i / 64] >> i % 64 & 1; }

void Add(Polynomial& sum, const Polynomial& other) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] ^= other[i];
}

// `zero` is x^d plus the lower powers that it equals.
void MultiplyByX(Polynomial& polynomial, const Polynomial& zero, std::size_t order) {
  for (std::size_t i = polynomial.size() - 1; i > 0; --i)
    polynomial[i] = polynomial[i] << 1 | polynomial[i - 1] >> 63;
  polynomial[0] <<= 1;
  if (Has(polynomial, order)) Add(polynomial, zero);
}

Polynomial Squared(const Polynomial& polynomial, const Polynomial& zero, std::size_t order) {
  Polynomial square(polynomial.size(), 0);
  for (std::size_t i = order; i-- > 0;) {
    MultiplyByX(square, zero, order);
    if (Has(polynomial, i)) Add(square, polynomial);
  }
  return square;
}

Residue Solve(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  const std::size_t order = first.size();
  Polynomial zero(order / 64 + 1, 0);
  for (std::size_t i = 0; i <= order; ++i)
    zero[i / 64] |= Word{i < order ? coefficients[order - 1 - i] : 1} << i % 64;

  Polynomial power(zero.size(), 0);
  power[0] = 1;
  for (int bit = std::bit_width<Wide>(index); bit-- > 0;) {
    power = Squared(power, zero, order);
    if (index >> bit & 1) MultiplyByX(power, zero, order);
    LADDER_TRACE(InTable("x"), UpdatesSlot(0, AsBits(power, order), index >> bit));
  }

  Residue sum = 0;
  for (std::size_t i = 0; i < order; ++i) sum ^= Has(power, i) ? first[i] : 0;
  LADDER_TRACE(InTable("x"), ReadsSlot(0));
  LADDER_TRACE(Fills(sum, index));
  return sum;
}

Refusal DeclineOtherModuli(const Recurrence& recurrence) {
  if (recurrence.modulus == 2) return std::nullopt;
  return "a coefficient is one bit, so m must be 2, as on the shape binary";
}

const Approach<LinearRecurrence> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    .time = "<= d^2 log k",
    .heap = "d",
    .stack = "1",
    .solve = Solve,
    .declines = DeclineOtherModuli,
    .trace_legend = "x(e) has a bit for each of the first terms, that of term 0 on the right: "
                    "whether it is a part of term e.",
});

}  // namespace

Residue SolveByBits(const Recurrence& recurrence) { return Solve(recurrence); }

}  // namespace ladder::linear_recurrence
