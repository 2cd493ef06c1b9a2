// Seeded random numbers that are the same on every platform, which those of <random>'s
// distributions are not.

#ifndef LADDER_RANDOM_H_
#define LADDER_RANDOM_H_

#include <cstddef>
#include <cstdint>
#include <utility>

namespace ladder {

// A bijection in which every input bit reaches every output bit (SplitMix64's finalizer).
constexpr std::uint64_t Mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// SplitMix64. Saved results name their inputs by seed, so these sequences must never change.
class Random {
 public:
  // Each `stream` of a seed is an unrelated sequence.
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(seed ^ Mix(stream)) {}

  constexpr std::uint64_t Next() { return Mix(state_ += 0x9e3779b97f4a7c15); }

  // In [0, bound), for bound > 0. The bias is below bound / 2^64.
  constexpr std::uint64_t Below(std::uint64_t bound) {
    return static_cast<std::uint64_t>((__uint128_t{Next()} * bound) >> 64);
  }

  // In [low, high].
  constexpr std::int64_t Between(std::int64_t low, std::int64_t high) {
    const auto first = static_cast<std::uint64_t>(low);
    const std::uint64_t count = static_cast<std::uint64_t>(high) - first + 1;  // 0 means 2^64.
    return static_cast<std::int64_t>(first + (count == 0 ? Next() : Below(count)));
  }

  // In [0, 1).
  constexpr double Fraction() { return static_cast<double>(Next() >> 11) * 0x1p-53; }

  template <class List>
  constexpr void Shuffle(List& list) {
    for (std::size_t left = list.size(); left > 1; --left) {
      std::swap(list[left - 1], list[Below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace ladder

#endif  // LADDER_RANDOM_H_
