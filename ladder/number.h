// Numbers as people spell them, in any locale.

#ifndef LADDER_NUMBER_H_
#define LADDER_NUMBER_H_

#include <optional>
#include <string_view>

namespace ladder {

// Wider than any value that is asked for, so that a range check sees every overflow.
using WideNumber = __int128_t;

// Whether `text` starts with a digit, perhaps after a sign or a decimal point.
bool StartsLikeNumber(std::string_view text);

// Reads "12", "+12", "-12" with any minus sign or dash, "1_000", "1e6" and "2.5e3". "1.000" is one
// in some countries and a thousand in others, so a point needs an exponent. A magnitude far past
// 64 bits is clamped, and stays past them.
std::optional<WideNumber> ParseWholeNumber(std::string_view word);

// The same spellings of a real number, with a point for the decimal mark; also "inf" and "nan".
std::optional<double> ParseReal(std::string_view word);

// Whether some country writes `gap` between thousands: a bare comma or a no-break space.
bool IsThousandsMark(std::string_view gap);

// Whether such a mark between these two could separate thousands, as in "12" and "500".
bool CouldBeThousands(std::string_view before, std::string_view after);

// Whether a plain space stands before a group that no separate number would be spelled as: "1 000".
bool LooksLikeSpacedThousands(std::string_view before, std::string_view gap,
                              std::string_view after);

}  // namespace ladder

#endif  // LADDER_NUMBER_H_
