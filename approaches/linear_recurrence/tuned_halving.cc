// Bostan and Mori's halving, with the products taken by transforms.
//
// If the modulus is a prime that has transforms, a step's values are half of those that the next
// step needs. Any other modulus takes three such primes. Their product is larger than any sum of
// products can be, so the three remainders tell the whole number.

#include "approaches/linear_recurrence/tuned_halving.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "approaches/linear_recurrence/tuned_transform.h"

namespace ladder::linear_recurrence {
namespace {

constexpr std::array<Residue, 3> kPrimes = {998'244'353, 1'004'535'809, 985'661'441};
static_assert(std::ranges::all_of(kPrimes, [](Residue prime) {
  return (prime - 1) % (2 * std::bit_ceil<Wide>(kMaxOrder + 1)) == 0 &&
         Power(3, prime / 2, prime) == prime - 1;
}));

std::size_t SizeFor(std::size_t coefficients) {
  return std::max(std::bit_ceil(coefficients), Transform::kLeastSize);
}

// A fraction's p and q modulo one prime, as their values at 2n points.
class Channel {
 public:
  Channel(Residue prime, std::size_t size)
      : transform_(prime, size), storage_(4 * size + kAligned), radix_((Wide{1} << 32) % prime) {}

  void Evaluate(const Fraction& fraction) {
    size_ = SizeFor(fraction.p.size());
    shortfall_ = 1;
    for (const auto& [from, values] : {std::pair(&fraction.p, p()), {&fraction.q, q()}}) {
      transform_.Scale(*from, 1, values.data());
      std::ranges::fill(values.first(size_).subspan(from->size()), 0);
      std::ranges::copy(values.first(size_), &values[size_]);
      transform_.Forward(values.first(size_), false);
      transform_.Forward(values.last(size_), true);
    }
  }

  void Halve(bool odd) {
    transform_.Halve(p(), q(), odd);
    shortfall_ = shortfall_ * shortfall_ % prime() * radix_ % prime();
  }

  // Works out the second half of the values from the first, which Halve has left.
  void Extend() {
    for (const std::span<Residue> values : {p(), q()}) {
      std::ranges::copy(values.first(size_), &values[size_]);
      Interpolate(values.last(size_), 1);
      transform_.Forward(values.last(size_), true);
    }
  }

  // These leave coefficients: those of p q in place of p; and those of both, after Halve.
  void InterpolateProduct() {
    transform_.Multiply(p(), q().data());
    Interpolate(p(), radix_);
  }
  void InterpolateHalves() {
    for (const std::span<Residue> values : {p(), q()}) Interpolate(values.first(size_), shortfall_);
  }

  std::span<Residue> p() { return {Start(), 2 * size_}; }
  std::span<Residue> q() { return {Start() + 2 * size_, 2 * size_}; }

 private:
  static constexpr std::size_t kAligned = 16;  // No vector straddles a cache line.

  Residue prime() const { return transform_.prime; }
  Residue* Start() {
    return &storage_[-reinterpret_cast<std::uintptr_t>(storage_.data()) / sizeof(Residue) %
                     kAligned];
  }

  void Interpolate(std::span<Residue> values, Wide factor) const {
    const Wide over_size = prime() - (prime() - 1) / values.size();
    transform_.Inverse(values);
    transform_.Scale(values, factor * over_size % prime(), values.data());
  }

  Transform transform_;
  Residues storage_;
  Wide radix_;  // By which each product is divided.
  std::size_t size_ = 0;
  Wide shortfall_ = 1;  // The values times this are the true ones.
};

// Garner's method. A number is x + p0 y + p0 p1 z, and one with a large z stands for a negative.
void Recombine(std::span<Channel> channels, std::span<Residue> (Channel::*part)(), Residue modulus,
               Residues& numbers) {
  const Residue* const x = (channels[0].*part)().data();
  if (channels.size() == 1) {
    std::copy_n(x, numbers.size(), numbers.begin());
    return;
  }
  const Residue* const second = (channels[1].*part)().data();
  const Residue* const third = (channels[2].*part)().data();
  constexpr Wide kP0 = kPrimes[0], kP1 = kPrimes[1], kP2 = kPrimes[2];
  constexpr Wide kOverP0 = Power(kP0, kP1 - 2, kP1);
  constexpr Wide kOverP0P1 = Power(kP0 * kP1 % kP2, kP2 - 2, kP2);
  const Wide p0_p1 = kP0 * kP1 % modulus;
  const Wide if_negative = modulus - p0_p1 * kP2 % modulus;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Wide low = x[i] + kP0 * ((second[i] + kP1 - x[i]) * kOverP0 % kP1);
    const Wide z = (third[i] + kP2 - low % kP2) * kOverP0P1 % kP2;
    numbers[i] = (low + p0_p1 * z + (z > kP2 / 2 ? if_negative : 0)) % modulus;
  }
}

}  // namespace

std::size_t PrimesFor(Residue modulus) { return modulus == kPrimes[0] ? 1 : kPrimes.size(); }

void HalveByTransforms(Fraction& fraction, Residue modulus, std::size_t shortest) {
  std::vector<Channel> channels;
  channels.reserve(PrimesFor(modulus));
  for (const Residue prime : std::span(kPrimes).first(PrimesFor(modulus))) {
    Channel& channel = channels.emplace_back(prime, SizeFor(fraction.p.size()));
    channel.Evaluate(fraction);
    channel.InterpolateProduct();
  }
  Recombine(channels, &Channel::p, modulus, fraction.p);
  fraction.p.back() = 0;

  while (fraction.p.size() >= shortest) {
    // Once the index is below this, shorter polynomials are quicker.
    const Index smaller = std::max(SizeFor(fraction.p.size()) / 2, shortest);
    for (Channel& channel : channels) {
      channel.Evaluate(fraction);
      channel.Halve(fraction.index % 2 == 1);
    }
    for (fraction.index /= 2; channels.size() == 1 && fraction.index >= smaller;
         fraction.index /= 2) {
      channels[0].Extend();
      channels[0].Halve(fraction.index % 2 == 1);
    }
    fraction.Trim();
    for (Channel& channel : channels) channel.InterpolateHalves();
    Recombine(channels, &Channel::p, modulus, fraction.p);
    Recombine(channels, &Channel::q, modulus, fraction.q);
  }
}

}  // namespace ladder::linear_recurrence
