// Myers's step, on a stripe of many words at once. A word needs what the word above it gave for the
// same column, so each runs one column behind the one above, and none waits for another.
//
// Each lane then meets another letter, and looking up its matches would take a load a lane. So
// letters are numbered, and compared a bit of the number at a time: two bits for DNA, and five for
// a to z.

#include "approaches/edit_distance/tuned_stripes.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "approaches/edit_distance/bitset.h"
#include "approaches/edit_distance/tuned_band.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/edit_distance/tuned_stripes.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::edit_distance::HWY_NAMESPACE {
namespace {

Distance InWords(std::string_view rows, std::string_view columns) {
  return DistanceInBand(
      rows.size(), columns.size(), 128,
      [&](Distance top, Distance bottom, Distance first, Distance end, Distance* steps) {
        CrossRows(rows.substr(top, bottom - top), columns.substr(first, end - first),
                  steps + first);
      });
}

// Lanes that are only emulated would be slower than none, and those of unknown number fit in no
// array.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE || \
    HWY_TARGET == HWY_SVE_256 || HWY_TARGET == HWY_SVE2_128
Distance Run(std::string_view rows, std::string_view columns) { return InWords(rows, columns); }
#else

namespace hn = hwy::HWY_NAMESPACE;
using Word = std::uint32_t;
using Tag = hn::ScalableTag<Word>;
using Vector = hn::Vec<Tag>;
using Codes = std::array<std::uint8_t, kLetters>;

constexpr Distance kVectors = 4;  // A step is a long chain, so more than one must be under way.
constexpr Distance kLanes = hn::MaxLanes(Tag());
constexpr Distance kWords = kVectors * kLanes;
constexpr Distance kHeight = 32 * kWords;
static_assert(kWords <= kSpareSteps);

template <int kBits>
class Stripes {
 public:
  Stripes(std::string_view rows, std::string_view columns, const Codes& code_of)
      : rows_(rows),
        code_of_(code_of),
        stride_(columns.size() + 2 * kWords),
        differs_(kBits * stride_) {
    Word* const codes = &differs_[kWords];
    for (std::size_t j = columns.size(); const Letter letter : columns)
      codes[--j] = code_of[letter];
    for (int bit = kBits; bit-- > 0;) {
      for (std::size_t j = 0; j < columns.size(); ++j)
        codes[bit * stride_ + j] = (codes[j] >> bit & 1) - 1;
    }
  }

  void operator()(Distance top, Distance bottom, Distance first, Distance end,
                  Distance* steps) const {
    const Tag d;
    // A low stripe has its rows last. Those before match nothing and never rise, and so pass on the
    // steps of the table's top row as they are.
    const Distance unused = kHeight - (bottom - top);
    const Planes planes = PlanesOf(top, bottom);
    HWY_ALIGN std::array<Word, kWords> real{};
    std::fill(real.begin() + unused / 32, real.end(), ~Word{0});
    real[unused / 32] <<= unused % 32;

    // A word waits for its first column by matching nothing and being handed no step.
    std::array<Vector, kVectors> rises, falls, drops, active;
    for (Distance v = 0; v < kVectors; ++v) {
      rises[v] = hn::Load(d, &real[v * kLanes]);
      falls[v] = hn::Zero(d);
      drops[v] = hn::Min(rises[v], hn::Set(d, 1));
    }
    const auto lane_before =
        hn::IndicesFromVec(d, hn::And(hn::Iota(d, kLanes - 1), hn::Set(d, kLanes - 1)));
    const Word* const of_column_0 = &differs_[stride_ - kWords - 1];
    // Word w takes column `lead - w`. Returns what the last word gave for the column before its
    // own.
    const auto advance = [&](Distance lead) HWY_ATTR __attribute__((always_inline)) {
      Vector before = hn::Set(d, 1 - steps[lead]);
#pragma GCC unroll 4
      for (Distance v = 0; v < kVectors; ++v) {
        Vector matches = active[v];
#pragma GCC unroll 8
        for (int bit = 0; bit < kBits; ++bit) {
          const Word* const differs = of_column_0 + bit * stride_ - lead + v * kLanes;
          matches = hn::And(
              matches, hn::Xor(hn::Load(d, &planes.bits[bit][v * kLanes]), hn::LoadU(d, differs)));
        }
        const Vector passed = hn::TableLookupLanes(drops[v], lane_before);
        drops[v] =
            Step(matches, hn::IfThenElse(hn::FirstN(d, 1), before, passed), rises[v], falls[v]);
        before = passed;
      }
      return 1 - static_cast<Distance>(hn::GetLane(before));
    };
    for (Distance started = unused / 32; started < kWords; ++started) {
      for (Distance v = 0; v < kVectors; ++v) {
        active[v] = hn::IfThenZeroElse(hn::Gt(hn::Iota(d, v * kLanes), hn::Set(d, started)),
                                       hn::Load(d, &real[v * kLanes]));
      }
      advance(first + started);
    }
    for (Distance column = first; column < end; ++column) steps[column] = advance(column + kWords);
  }

 private:
  // For each bit of a code, the rows that have it.
  struct Planes {
    HWY_ALIGN std::array<std::array<Word, kWords>, kBits> bits;
  };

  Planes PlanesOf(Distance top, Distance bottom) const {
    std::array<std::uint8_t, kHeight> codes{};
    for (Distance i = kHeight - (bottom - top);
         const Letter letter : rows_.substr(top, bottom - top))
      codes[i++] = code_of_[letter];
    Planes planes;
    const hn::Repartition<std::uint8_t, Tag> bytes;
    for (int bit = 0; bit < kBits; ++bit) {
      std::array<std::uint8_t, kHeight / 8 + 8> packed;
      for (Distance i = 0; i < kHeight; i += 4 * kLanes)
        hn::StoreMaskBits(bytes, hn::TestBit(hn::LoadU(bytes, &codes[i]), hn::Set(bytes, 1 << bit)),
                          &packed[i / 8]);
      std::memcpy(planes.bits[bit].data(), packed.data(), kHeight / 8);
    }
    return planes;
  }

  // As in bitset.cc. A drop is 1 less a step, since 0, 1 and 2 are quicker to take apart.
  static HWY_INLINE Vector Step(Vector matches, Vector drop, Vector& rises, Vector& falls) {
    const Vector enters_down = hn::ShiftRight<1>(drop);
    const Vector level = hn::Or(matches, falls);
    const Vector seeds = hn::Or(matches, enters_down);
    const Vector as_diagonal = hn::Or(hn::Xor(hn::Add(hn::And(seeds, rises), rises), rises), seeds);
    const Vector not_up = hn::AndNot(falls, hn::Or(as_diagonal, rises));
    const Vector down = hn::And(rises, as_diagonal);
    const Vector not_up_above = hn::Or(hn::Add(not_up, not_up), hn::Sub(drop, enters_down));
    rises = hn::Or(hn::Or(hn::Add(down, down), enters_down), hn::AndNot(level, not_up_above));
    falls = hn::AndNot(not_up_above, level);
    return hn::Add(hn::ShiftRight<31>(not_up), hn::ShiftRight<31>(down));
  }

  std::string_view rows_;
  const Codes& code_of_;
  std::ptrdiff_t stride_;
  // For each bit of a code, the columns from the last to the first: all ones where the bit is 0.
  std::vector<Word> differs_;
};

template <int kBits>
Distance InVectors(std::string_view rows, std::string_view columns, const Codes& code_of) {
  return DistanceInBand(rows.size(), columns.size(), kHeight,
                        Stripes<kBits>(rows, columns, code_of));
}

Distance Run(std::string_view rows, std::string_view columns) {
  if (rows.size() <= 192) return InWords(rows, columns);
  std::array<bool, kLetters> occurs = {};
  for (const std::string_view text : {rows, columns}) {
    for (const Letter letter : text) occurs[letter] = true;
  }
  Codes code_of;
  int count = 0;
  for (std::size_t letter = 0; letter < kLetters; count += occurs[letter++] ? 1 : 0)
    code_of[letter] = count;
  if (count <= 4) return InVectors<2>(rows, columns, code_of);
  return count <= 32 ? InVectors<5>(rows, columns, code_of) : InVectors<8>(rows, columns, code_of);
}
#endif

}  // namespace
}  // namespace ladder::edit_distance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::edit_distance {

HWY_EXPORT(Run);

Distance DistanceByStripes(std::string_view rows, std::string_view columns) {
  return HWY_DYNAMIC_DISPATCH(Run)(rows, columns);
}

}  // namespace ladder::edit_distance
#endif
