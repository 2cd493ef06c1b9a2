// The tuned rung's bitset. It is shifted a vector at a time, and only in a window of sums:
//
// - If some of the weights so far make s, the others make `so_far - s`. So the upper half of the
//   row is the lower half reversed, and is copied from there as the middle moves up.
// - A sum that all the weights to come could not raise to a known answer no longer matters.
//
// Inside the window, every sum that can be made is marked. Outside it some are not, but no mark is
// ever false, so its edges can be rounded outwards to whole vectors.

#include "approaches/subset_sum/tuned_window.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/subset_sum/tuned_window.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::subset_sum::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Word = std::uint64_t;
using Tag = hn::ScalableTag<Word>;
using Vector = hn::Vec<Tag>;

// Mirroring a word takes about as long as shifting this many.
constexpr Sum kMirrorCost = 6;

static_assert(std::endian::native == std::endian::little);

// Reads the row from any bit: At(i) starts at the sum `64 i + offset`. A load can start at any
// byte, so only the last three bits of the offset need a shift.
class Shifted {
 public:
  Shifted(const Word* row, Sum offset)
      : bytes_(reinterpret_cast<const std::uint8_t*>(row) + (offset >> 3)), bits_(offset & 7) {}

  HWY_INLINE Vector At(Sum i) const {
    const Vector low = FromByte(8 * i);
    if (bits_ == 0) return low;
    return hn::Or(hn::ShiftRightSame(low, bits_),
                  hn::ShiftLeftSame(FromByte(8 * i + 1), 8 - bits_));
  }

 private:
  HWY_INLINE Vector FromByte(Sum byte) const {
    return hn::LoadU(Tag(), reinterpret_cast<const Word*>(bytes_ + byte));
  }

  const std::uint8_t* bytes_;
  int bits_;
};

template <int kWidth = 32>
HWY_INLINE Vector ReverseBits(Vector v) {
  const Tag d;
  if constexpr (kWidth == 0) {
    return hn::Reverse(d, v);
  } else {
    const Vector lower = hn::Set(d, ~Word{0} / ((Word{1} << kWidth) + 1));
    return ReverseBits<kWidth / 2>(hn::Or(hn::ShiftLeft<kWidth>(hn::And(v, lower)),
                                          hn::And(hn::ShiftRight<kWidth>(v), lower)));
  }
}

// The first word of the vector that holds `sum`.
Sum VectorOf(Sum sum) { return sum >> 6 & -static_cast<Sum>(hn::Lanes(Tag())); }

// Marks each sum s from `low` to `high` for which `so_far - s` is marked.
HWY_INLINE void Mirror(Word* row, Sum so_far, Sum low, Sum high) {
  const Tag d;
  const Sum lanes = hn::Lanes(d);
  const Shifted source(row, so_far + 1 - 64 * lanes);
  for (Sum i = VectorOf(high); i >= VectorOf(low); i -= lanes)
    hn::Store(hn::Or(hn::Load(d, row + i), ReverseBits(source.At(-i))), d, row + i);
}

// Marks each sum s from `high` down to `low` for which `s - weight` was marked.
HWY_INLINE void Take(Word* row, Sum weight, Sum low, Sum high) {
  const Tag d;
  const Sum lanes = hn::Lanes(d);
  const Shifted source(row, -weight);
  const Sum last = VectorOf(low);
#pragma GCC unroll 4
  for (Sum i = VectorOf(high); i >= last; i -= lanes)
    hn::Store(hn::Or(hn::Load(d, row + i), source.At(i)), d, row + i);
}

bool IsMarked(const Word* row, Sum sum) { return (row[sum >> 6] >> (sum & 63) & 1) != 0; }

Sum Sweep(const Weights& weights, Sum total, Sum capacity) {
  // The weights from `packed` on fit together, and leave `room`. That is the answer to beat.
  std::size_t packed = weights.size();
  Sum room = capacity;
  while (weights[packed - 1] <= room) room -= weights[--packed];
  if (room == 0) return capacity;
  const Sum known = capacity - room;
  // The sums from there to the capacity, folded into the lower half.
  const Sum lowest = std::min(known, total - capacity);
  const Sum highest = std::min({capacity, total - known, total / 2});

  // Loads stray up to two vectors past each end, and the row starts on a vector's boundary.
  const std::size_t lanes = hn::Lanes(Tag());
  std::vector<Word> storage(capacity / 64 + 6 * lanes + 2, 0);
  Word* row = storage.data() + 2 * lanes;
  row += -reinterpret_cast<std::uintptr_t>(row) / sizeof(Word) % lanes;
  row[0] = 1;

  Sum so_far = 0;
  Sum high = 0;  // The top of the window.
  for (std::size_t taken = 0; taken < weights.size();) {
    const Sum weight = weights[taken++];
    const Sum needed = std::min((so_far + weight) / 2, highest);
    if (high < std::min(needed, so_far)) Mirror(row, so_far, high, std::min(needed, so_far));
    // While the row is whole and only a few weights long, keeping it whole is cheaper.
    const bool stays_whole = high == so_far && so_far <= kMirrorCost * weight;
    high = stays_whole ? std::min(so_far + weight, highest) : needed;
    so_far += weight;
    if (weight <= high) Take(row, weight, std::max(weight, lowest - (total - so_far)), high);

    // If the row can fill the room exactly, nothing is better. Marks are densest at its middle, so
    // unpack weights until the room is near there.
    while (packed < weights.size() && (packed < taken || room + weights[packed] <= needed))
      room += weights[packed++];
    if (IsMarked(row, room)) return capacity;
  }

  if (total / 2 < capacity) Mirror(row, total, std::max(total / 2, known), capacity);
  Sum top = capacity / 64;
  row[top] &= ~Word{0} >> (63 - capacity % 64);
  while (row[top] == 0) --top;
  return 64 * top + std::bit_width(row[top]) - 1;
}

}  // namespace
}  // namespace ladder::subset_sum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::subset_sum {

HWY_EXPORT(Sweep);

Sum BestByWindow(const Weights& weights, Sum total, Sum capacity) {
  return HWY_DYNAMIC_DISPATCH(Sweep)(weights, total, capacity);
}

}  // namespace ladder::subset_sum
#endif
