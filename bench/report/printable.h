// Makes any bytes fit to be shown, and fit the room that they are given.

#ifndef BENCH_REPORT_PRINTABLE_H_
#define BENCH_REPORT_PRINTABLE_H_

#include <string>
#include <string_view>
#include <vector>

namespace ladder::bench {

// One line of valid UTF-8. Line breaks and tabs become spaces; bad bytes, and characters that
// would steer a terminal or reorder the text around them, become U+FFFD.
std::string Printable(std::string_view text);

// As part of the fragment of an address.
std::string InAddress(std::string_view text);

// "a", "a and b", "a, b and c". `items` is not empty.
std::string Listed(std::vector<std::string> items);

// The functions below take valid UTF-8, and count in code points.

int Length(std::string_view text);

// At most `length` long, which must be positive. The middle goes, since related names tend to
// differ at their ends.
std::string Elide(std::string_view text, int length);

// Lines at most `length` long, broken at spaces, and within a word only if it is too long.
std::vector<std::string> Wrap(const std::string& text, int length);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PRINTABLE_H_
