// What every problem whose input is two strings needs.

#ifndef LADDER_TWO_STRINGS_H_
#define LADDER_TWO_STRINGS_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/drawing.h"
#include "ladder/random.h"

namespace ladder {

// Each has from 0 to kMaxLetters bytes.
using TwoStrings = std::pair<std::string, std::string>;
inline constexpr std::int32_t kMaxLetters = 100'000'000;

inline constexpr std::string_view kLowerCase = "abcdefghijklmnopqrstuvwxyz";

// A line each, or `text1 = "abcde", text2 = "ace"`. Throws InputError.
TwoStrings ReadTwoStrings(std::string_view text);
// Two lines, unless they would be read as something else.
std::string WriteTwoStrings(const TwoStrings& strings);
// Whether a file can hold them. Cutting a character in two leaves bytes that are not text.
bool AreText(const TwoStrings& strings);

// A copy in which one letter in `period` is replaced, dropped or has another put before it. It is
// then cut to `size`, or filled up at random.
std::string EditedCopy(std::string_view original, std::size_t size, std::uint64_t period,
                       std::string_view alphabet, Random& random);

// Unequal lengths, an empty string, near copies, letters so rare that a carry crosses a whole word,
// and bytes above 127.
TwoStrings ArbitraryTwoStrings(std::int64_t size, Random& random);
// Every pair with up to three of three letters, or four of two.
std::vector<TwoStrings> SmallTwoStrings();
std::vector<TwoStrings> ShrinkTwoStrings(const TwoStrings& strings);

Drawing DrawTwoStrings(const TwoStrings& strings);

}  // namespace ladder

#endif  // LADDER_TWO_STRINGS_H_
