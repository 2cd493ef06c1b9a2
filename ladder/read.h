// The reader that all problems share. It takes text that has been through DecodeText, and throws
// InputError with the cause and the place.

#ifndef LADDER_READ_H_
#define LADDER_READ_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "ladder/input_error.h"

namespace ladder {

// One or more 32-bit values. A number alone on the first line is their count, and must match:
//
//   3         [4, -2, 9]      Input: values = {4, -2, 9}      4; -2; 9      4 -2 9
//   4 -2 9
//
// Under a heading there is no count. "2 5 1" may or may not start with one, and is refused.
std::vector<std::int32_t> ReadList(std::string_view text);

// The same, or no values at all: "[]", or a count of 0.
std::vector<std::int32_t> ReadListOrEmpty(std::string_view text);

struct Field {
  std::string_view name;
  std::vector<std::string_view> aliases{};  // What other statements of the problem call it.
  std::int64_t min;
  std::int64_t max;
};

// One whole number for each of `fields`, in their order. The text gives them by name or position:
//
//   6 1000      total = 1e3, MAX = 6      canIWin(6, 1_000)      6 1,000
//
// A comma separates thousands only if there would otherwise be too many numbers.
std::vector<std::int64_t> ReadFields(std::string_view text, const std::vector<Field>& fields);

// The same for `part`, a view into `text`, such as its first line. Places are those in `text`.
std::vector<std::int64_t> ReadFieldsIn(std::string_view text, std::string_view part,
                                       const std::vector<Field>& fields);

}  // namespace ladder

#endif  // LADDER_READ_H_
