// A small program that makes a list of any length: ramps and noise, joined and rearranged. What one
// does to an approach at one size it tends to do at every size, which is what a class needs.

#ifndef BENCH_JOBS_WORST_VALUE_PATTERN_H_
#define BENCH_JOBS_WORST_VALUE_PATTERN_H_

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ladder::bench::worst {

using Numbers = std::vector<std::int64_t>;

// A number that may grow with a size: constant + share * size, or the same of its root.
struct Amount {
  std::int64_t constant = 0;
  double share = 0;
  bool of_root = false;

  std::int64_t At(std::int64_t size) const;
};

struct ValuePattern {
  enum Kind {
    // These have no parts. Their amounts are values, and grow with the input's size.
    kShape,  // The values that a shape made.
    kRamp,   // From `base`, in steps of `amount`.
    kNoise,  // Random values below `amount`. `base` chooses which.

    // These have one. From here on, an amount is a place, and counts from the end if negative.
    kReversed,
    kSorted,
    kShuffled,
    kRotated,
    kRepeated,     // Its first `amount` values, over and over.
    kStretched,    // Each value `amount` times.
    kDealt,        // Every `amount`th value, then those after them, and so on.
    kPipe,         // Every other value, then the rest backwards.
    kZigzag,       // From each end in turn.
    kBitReversed,  // Dealt in two, and each half again.

    // These have two.
    kJoined,       // `amount` values of the first, and then the second.
    kInterleaved,  // Every `amount`th value is the second's.
    kSum,
  };

  static constexpr std::size_t PartsOf(Kind kind) {
    return kind < kReversed ? 0 : kind < kJoined ? 1 : 2;
  }
  std::size_t CountNodes() const;

  Kind kind = kShape;
  std::vector<ValuePattern> parts{};
  Amount amount{};
  Amount base{};
};

// `count` values, for an input of that `size`. Sums wrap around. `shape` must not be empty.
Numbers Expand(const ValuePattern& pattern, std::int64_t count, std::int64_t size,
               const Numbers& shape);

constexpr std::int64_t WrappingSum(std::int64_t a, std::int64_t b, std::int64_t times_b = 1) {
  return static_cast<std::int64_t>(a + static_cast<std::uint64_t>(b) * times_b);
}

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_VALUE_PATTERN_H_
