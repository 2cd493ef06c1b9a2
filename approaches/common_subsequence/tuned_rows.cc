// The tuned rung's rows of bits. The long addition of bitset.cc waits for each carry in turn, so
// here the row is cut into segments, two for each vector lane, and all are added at once as if no
// carry came in. One that does come in only takes away the segment's first step, which is nearly
// always in its first word, so it is cheap to apply afterwards.

#include "approaches/common_subsequence/tuned_rows.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approaches/common_subsequence/tuned_rows.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladder::common_subsequence::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Word = std::uint64_t;
using Tag = hn::ScalableTag<Word>;
using Vector = hn::Vec<Tag>;

// Lanes have no carry flag, so a word holds 63 columns and its top bit catches the carry. That bit
// is set in every word of matches: whatever the row has there is then added to itself, and is gone.
constexpr std::size_t kColumns = 63;
constexpr Word kTop = Word{1} << kColumns;

std::size_t WordsFor(std::string_view across) { return (across.size() + kColumns - 1) / kColumns; }

Length StepsIn(std::span<const Word> flat) {
  Length steps = 0;
  for (const Word word : flat) steps += std::popcount(~(word | kTop));
  return steps;
}

// Sets a bit for each of a word's columns, from `first` on, in the word of that column's letter.
template <class WordOf>
HWY_INLINE void MarkColumns(std::string_view across, std::size_t first, WordOf word_of) {
  for (Word bit = 1; const Letter letter : across.substr(first, kColumns)) {
    word_of(letter) |= bit;
    bit *= 2;
  }
}

// A row this short stays in registers.
template <std::size_t kWords>
Length RunScalar(std::string_view down, std::string_view across) {
  std::vector<Word> columns_of(kLetters * kWords, kTop);
  for (std::size_t j = 0; j < WordsFor(across); ++j) {
    MarkColumns(across, j * kColumns,
                [&](Letter letter) -> Word& { return columns_of[letter * kWords + j]; });
  }
  std::array<Word, kWords> flat;
  flat.fill(~Word{0});
  for (const Letter letter : down) {
    Word carry = 0;
    for (std::size_t j = 0; j < kWords; ++j) {
      const Word matched = flat[j] & columns_of[letter * kWords + j];
      const Word sum = flat[j] + matched + carry;
      carry = sum >> kColumns;
      flat[j] = sum | (flat[j] ^ matched);
    }
  }
  return StepsIn(flat);
}

// Moves a word of each lane on by a row, and replaces the carries in with the carries out.
HWY_INLINE Vector Advanced(Vector flat, const Word* matches, Vector& carry) {
  const Vector matched = hn::And(flat, hn::Load(Tag(), matches));
  const Vector sum = hn::Add(hn::Add(flat, matched), carry);
  carry = hn::ShiftRight<kColumns>(sum);
  return hn::Or(sum, hn::Xor(flat, matched));
}

// Lets each carry take away its word's first step, and keeps only those that found none.
HWY_INLINE Vector Absorbed(Vector flat, Vector& carry) {
  const Vector sum = hn::Add(hn::AndNot(hn::Set(Tag(), kTop), flat), carry);
  carry = hn::ShiftRight<kColumns>(sum);
  return hn::Or(sum, flat);
}

HWY_INLINE bool AnyOf(Vector even, Vector odd) {
  return !hn::AllTrue(Tag(), hn::Eq(hn::Or(even, odd), hn::Zero(Tag())));
}

// Lane k has the segments 2k and 2k + 1. Their words alternate: a vector of the even segments'
// first words, one of the odd segments', then their second words, and so on.
Length RunLanes(std::string_view down, std::string_view across) {
  const Tag d;
  const std::size_t lanes = hn::Lanes(d);
  const std::size_t segments = 2 * lanes;
  const std::size_t depth = (WordsFor(across) + segments - 1) / segments;
  const std::size_t words = depth * segments;

  // Only the letters of `across` get a row of matches. They follow `flat`, so 0 is no place.
  std::array<std::uint32_t, kLetters> place_of = {};
  std::size_t size = words;
  for (const Letter letter : across) {
    if (place_of[letter] == 0) place_of[letter] = std::exchange(size, size + words);
  }
  std::vector<Word> storage(size + lanes, kTop);
  Word* const flat =
      storage.data() + -reinterpret_cast<std::uintptr_t>(storage.data()) / sizeof(Word) % lanes;
  std::fill_n(flat, words, ~Word{0});
  // The words to spare come first, where no carry has to cross them.
  for (std::size_t word = words - WordsFor(across), j = 0; word < words; ++word, j += kColumns) {
    const std::size_t segment = word / depth;
    Word* const own = flat + word % depth * segments + segment % 2 * lanes + segment / 2;
    MarkColumns(across, j, [&](Letter letter) -> Word& { return own[place_of[letter]]; });
  }

  const auto lane_before =
      hn::IndicesFromVec(d, hn::And(hn::Iota(d, lanes - 1), hn::Set(d, lanes - 1)));
  // The next row waits for the first words, so they stay in registers.
  Vector first_even = hn::Load(d, flat);
  Vector first_odd = first_even;
  for (const Letter letter : down) {
    if (place_of[letter] == 0) continue;
    const Word* const matches = flat + place_of[letter];
    Vector even = hn::Zero(d);  // The carries.
    Vector odd = hn::Zero(d);
    first_even = Advanced(first_even, matches, even);
    first_odd = Advanced(first_odd, matches + lanes, odd);
    for (std::size_t j = segments; j < words; j += segments) {
      hn::Store(Advanced(hn::Load(d, flat + j), matches + j, even), d, flat + j);
      const std::size_t k = j + lanes;
      hn::Store(Advanced(hn::Load(d, flat + k), matches + k, odd), d, flat + k);
    }

    // Carries pass to the next segment, and go on until each has found a step or left the row.
    do {
      const Vector from_odd = hn::TableLookupLanes(odd, lane_before);
      odd = even;
      even = hn::IfThenZeroElse(hn::FirstN(d, 1), from_odd);
      first_even = Absorbed(first_even, even);
      first_odd = Absorbed(first_odd, odd);
      for (std::size_t j = segments; j < words && AnyOf(even, odd); j += segments) {
        hn::Store(Absorbed(hn::Load(d, flat + j), even), d, flat + j);
        hn::Store(Absorbed(hn::Load(d, flat + j + lanes), odd), d, flat + j + lanes);
      }
    } while (AnyOf(even, odd));
  }
  hn::Store(first_even, d, flat);
  hn::Store(first_odd, d, flat + lanes);
  return StepsIn({flat, words});
}

Length Run(std::string_view down, std::string_view across) {
  switch (WordsFor(across)) {
    case 0:
      return 0;
    case 1:
      return RunScalar<1>(down, across);
    case 2:
      return RunScalar<2>(down, across);
    case 3:
    case 4:
      return RunScalar<4>(down, across);
    case 5:
    case 6:
      return RunScalar<6>(down, across);
    case 7:
    case 8:
      return RunScalar<8>(down, across);
    default:
      return RunLanes(down, across);
  }
}

}  // namespace
}  // namespace ladder::common_subsequence::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladder::common_subsequence {

HWY_EXPORT(Run);

Length LongestByRows(std::string_view down, std::string_view across) {
  return HWY_DYNAMIC_DISPATCH(Run)(down, across);
}

}  // namespace ladder::common_subsequence
#endif
