// A block of 2h coefficients is a remainder modulo x^2h - w^2. A butterfly splits it into those
// modulo x^h - w and x^h + w, and blocks of one are values. All of a block shares its w, so while a
// block is at least two vectors long, a butterfly is plain vector arithmetic.
//
// For the shorter ones, two vectors exchange lanes until partners face each other. They are never
// put back: the values stay as a vector of those at +w and one of those at -w, which is just how
// the halving wants them.

#include "approaches/linear_recurrence/tuned_transform.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/linear_recurrence/tuned_transform.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::linear_recurrence::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Residue, Transform::kLeastSize / 2>;
using Vector = hn::Vec<Tag>;

HWY_INLINE Vector Load(const Residue* from) { return hn::LoadU(Tag(), from); }
HWY_INLINE void Store(Vector v, Residue* to) { hn::StoreU(v, Tag(), to); }
HWY_INLINE Vector All(Residue value) { return hn::Set(Tag(), value); }

// The upper 32 bits of each product.
HWY_INLINE Vector Upper(Vector a, Vector b) {
#if HWY_TARGET == HWY_SCALAR
  return All(Wide{hn::GetLane(a)} * hn::GetLane(b) >> 32);
#else
  const auto odd = [](Vector v) HWY_ATTR {
    return hn::BitCast(Tag(), hn::ShiftRight<32>(hn::BitCast(hn::RepartitionToWide<Tag>(), v)));
  };
  return hn::OddEven(hn::BitCast(Tag(), hn::MulEven(odd(a), odd(b))),
                     odd(hn::BitCast(Tag(), hn::MulEven(a, b))));
#endif
}

// Takes off `bound` where it fits.
HWY_INLINE Vector Lowered(Vector v, Residue bound) { return hn::Min(v, hn::Sub(v, All(bound))); }

// Shoup's product of any number and a constant. It is below twice the prime.
HWY_INLINE Vector Times(Vector v, Vector value, Vector quotient, Residue prime) {
  return hn::Sub(hn::Mul(v, value), hn::Mul(Upper(v, quotient), All(prime)));
}

// Montgomery's: a b / 2^32. All three are below twice the prime.
HWY_INLINE Vector Product(Vector a, Vector b, Residue prime, Residue prime_inverse) {
  const Vector multiple = hn::Mul(hn::Mul(a, b), All(prime_inverse));
  return hn::Sub(hn::Add(Upper(a, b), All(prime)), Upper(multiple, All(prime)));
}

// Forwards, numbers stay below four times the prime; backwards, below twice.
template <bool kForward>
HWY_INLINE void Butterfly(Vector& x, Vector& y, Vector value, Vector quotient, Residue prime) {
  const Vector a = kForward ? Lowered(x, 2 * prime) : x;
  const Vector b = kForward ? Times(y, value, quotient, prime) : y;
  const Vector difference = hn::Sub(hn::Add(a, All(2 * prime)), b);
  x = kForward ? hn::Add(a, b) : Lowered(hn::Add(a, b), 2 * prime);
  y = kForward ? difference : Times(difference, value, quotient, prime);
}

// The butterflies of every block of 2 * `half` numbers. The first is block number `block`.
template <bool kForward>
HWY_INLINE void LongBlocks(std::span<Residue> numbers, std::size_t half, std::size_t block,
                           const Factors& roots, Residue prime) {
  const Residue* value = &roots.values[block];
  const Residue* quotient = &roots.quotients[block];
  for (Residue* at = numbers.data(); at != numbers.data() + numbers.size(); at += half) {
    const Vector values = All(*value++);
    const Vector quotients = All(*quotient++);
    for (const Residue* const middle = at + half; at != middle; at += hn::Lanes(Tag())) {
      Vector x = Load(at);
      Vector y = Load(at + half);
      Butterfly<kForward>(x, y, values, quotients, prime);
      Store(x, at), Store(y, at + half);
    }
  }
}

// The same where `half` is less than a vector.
template <bool kForward>
HWY_INLINE void ShortBlocks(std::span<Residue> numbers, std::size_t half, std::size_t block,
                            const Factors& roots, Residue prime) {
  const Tag d;
  const std::size_t lanes = hn::Lanes(d);
  const Vector lane = hn::Iota(d, 0);
  const auto is_upper = hn::TestBit(lane, All(half));
  const auto partner = hn::IndicesFromVec(d, hn::Xor(lane, All(half)));
  const auto own_block = hn::IndicesFromVec(d, hn::ShiftRightSame(lane, std::countr_zero(half)));
  const auto exchange = [&](Vector& x, Vector& y) HWY_ATTR {
    const Vector moved = hn::TableLookupLanes(hn::IfThenElse(is_upper, x, y), partner);
    x = hn::IfThenElse(is_upper, moved, x);
    y = hn::IfThenElse(is_upper, y, moved);
  };
  const Residue* value = &roots.values[block];
  const Residue* quotient = &roots.quotients[block];
  const std::size_t blocks = lanes / half;
  for (Residue* at = numbers.data(); at != numbers.data() + numbers.size(); at += 2 * lanes) {
    Vector x = Load(at);
    Vector y = Load(at + lanes);
    if (kForward) exchange(x, y);
    Butterfly<kForward>(x, y, hn::TableLookupLanes(Load(value), own_block),
                        hn::TableLookupLanes(Load(quotient), own_block), prime);
    if (!kForward) exchange(x, y);
    Store(x, at), Store(y, at + lanes);
    value += blocks, quotient += blocks;
  }
}

template <bool kForward>
HWY_INLINE void Level(std::span<Residue> numbers, std::size_t half, std::size_t block,
                      const Factors& roots, Residue prime) {
  half >= hn::Lanes(Tag()) ? LongBlocks<kForward>(numbers, half, block, roots, prime)
                           : ShortBlocks<kForward>(numbers, half, block, roots, prime);
}

void ToValues(const Transform& transform, std::span<Residue> numbers, std::size_t block) {
  for (std::size_t half = numbers.size() / 2; half > 0; half /= 2, block *= 2)
    Level<true>(numbers, half, block, transform.roots, transform.prime);
}

void ToCoefficients(const Transform& transform, std::span<Residue> numbers) {
  for (std::size_t half = 1; half < numbers.size(); half *= 2)
    Level<false>(numbers, half, 0, transform.inverse_roots, transform.prime);
}

void ScaleAll(std::span<const Residue> numbers, Residue factor, Residue prime, Residue* scaled) {
  const Vector quotient = All((Wide{factor} << 32) / prime);
  std::size_t i = 0;
  for (; i + hn::Lanes(Tag()) <= numbers.size(); i += hn::Lanes(Tag()))
    Store(Lowered(Times(Load(&numbers[i]), All(factor), quotient, prime), prime), scaled + i);
  for (; i < numbers.size(); ++i) scaled[i] = Wide{numbers[i]} * factor % prime;
}

void MultiplyAll(const Transform& transform, std::span<Residue> product, const Residue* other) {
  const Residue prime = transform.prime;
  for (std::size_t i = 0; i < product.size(); i += hn::Lanes(Tag())) {
    const Vector a = Lowered(Load(&product[i]), 2 * prime);
    const Vector b = Lowered(Load(other + i), 2 * prime);
    Store(Product(a, b, prime, transform.prime_inverse), &product[i]);
  }
}

// Two vectors of values in order, as one of those at +w and one of those at -w.
HWY_INLINE void StoreBySign(Vector low, Vector high, Residue* to) {
#if HWY_TARGET == HWY_SCALAR
  Store(low, to), Store(high, to + 1);
#else
  Store(hn::ConcatEven(Tag(), high, low), to);
  Store(hn::ConcatOdd(Tag(), high, low), to + hn::Lanes(Tag()));
#endif
}

// At w^2, the even part of a polynomial f is (f(w) + f(-w)) / 2, and the odd (f(w) - f(-w)) / 2w.
void HalveAll(const Transform& transform, std::span<Residue> p, std::span<Residue> q, bool odd) {
  const std::size_t lanes = hn::Lanes(Tag());
  const Residue prime = transform.prime;
  const Residue inverse = transform.prime_inverse;
  const Residue* const values = transform.inverse_roots.values.data();
  const Residue* const quotients = transform.inverse_roots.quotients.data();
  const auto halve = [&](std::size_t i, Vector& new_p, Vector& new_q) HWY_ATTR {
    const auto low = [&](const Residue* from) HWY_ATTR { return Lowered(Load(from), 2 * prime); };
    const Vector q_plus = low(&q[2 * i]);
    const Vector q_minus = low(&q[2 * i + lanes]);
    const Vector plus = Product(low(&p[2 * i]), q_minus, prime, inverse);
    const Vector minus = Product(low(&p[2 * i + lanes]), q_plus, prime, inverse);
    const Vector twice = odd ? Times(hn::Sub(hn::Add(plus, All(2 * prime)), minus),
                                     Load(values + i), Load(quotients + i), prime)
                             : Lowered(hn::Add(plus, minus), 2 * prime);
    // The prime is odd, so adding it makes an odd number even.
    new_p = hn::ShiftRight<1>(
        hn::Add(twice, hn::IfThenElseZero(hn::TestBit(twice, All(1)), All(prime))));
    new_q = Product(q_plus, q_minus, prime, inverse);
  };
  for (std::size_t i = 0; 2 * i < p.size(); i += 2 * lanes) {
    Vector p_low, q_low, p_high, q_high;
    halve(i, p_low, q_low);
    halve(i + lanes, p_high, q_high);
    StoreBySign(p_low, p_high, &p[i]);
    StoreBySign(q_low, q_high, &q[i]);
  }
}

std::size_t CountLanes() { return hn::Lanes(Tag()); }

}  // namespace
}  // namespace ladder::linear_recurrence::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::linear_recurrence {

namespace {

HWY_EXPORT(ToValues);
HWY_EXPORT(ToCoefficients);
HWY_EXPORT(ScaleAll);
HWY_EXPORT(MultiplyAll);
HWY_EXPORT(HalveAll);
HWY_EXPORT(CountLanes);

// The powers of `root`, whose order is 2 * `size`, by their exponents with the bits reversed.
Factors RootsFrom(Wide root, std::size_t size, const Transform& transform) {
  const Residue prime = transform.prime;
  Factors roots = {Residues(size, 1), Residues(size)};
  for (std::size_t count = size / 2; count > 0; count /= 2, root = root * root % prime)
    roots.values[count] = root;
  for (std::size_t count = 2; count < size; count *= 2)
    transform.Scale({roots.values.data(), count}, roots.values[count], &roots.values[count]);
  // value * 2^32 less its remainder is a multiple of the prime, so a product divides it exactly.
  transform.Scale(roots.values, (Wide{1} << 32) % prime, roots.quotients.data());
  const Residue factor = -transform.prime_inverse;
  for (Residue& quotient : roots.quotients) quotient *= factor;
  return roots;
}

}  // namespace

std::size_t Transform::Lanes() { return HWY_DYNAMIC_DISPATCH(CountLanes)(); }

Transform::Transform(Residue modulus, std::size_t size) : prime(modulus), prime_inverse(modulus) {
  // Newton's step doubles the bits that are right.
  while (prime * prime_inverse != 1) prime_inverse *= 2 - prime * prime_inverse;
  const Residue root = Power(3, (prime - 1) / (2 * size), prime);
  roots = RootsFrom(root, size, *this);
  inverse_roots = RootsFrom(Power(root, 2 * size - 1, prime), size, *this);
}

void Transform::Forward(std::span<Residue> numbers, bool second_half) const {
  HWY_DYNAMIC_DISPATCH(ToValues)(*this, numbers, second_half ? 1 : 0);
}

void Transform::Inverse(std::span<Residue> numbers) const {
  HWY_DYNAMIC_DISPATCH(ToCoefficients)(*this, numbers);
}

void Transform::Scale(std::span<const Residue> numbers, Residue factor, Residue* scaled) const {
  HWY_DYNAMIC_DISPATCH(ScaleAll)(numbers, factor, prime, scaled);
}

void Transform::Multiply(std::span<Residue> product, const Residue* other) const {
  HWY_DYNAMIC_DISPATCH(MultiplyAll)(*this, product, other);
}

void Transform::Halve(std::span<Residue> p, std::span<Residue> q, bool odd) const {
  HWY_DYNAMIC_DISPATCH(HalveAll)(*this, p, q, odd);
}

}  // namespace ladder::linear_recurrence
#endif
