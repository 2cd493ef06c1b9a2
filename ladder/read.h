// The reader that all problems share. It takes text that has been through DecodeText, and throws
// InputError with the cause and the place.

#ifndef LADDER_READ_H_
#define LADDER_READ_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "ladder/input_error.h"

namespace ladder {

// A count and that many 32-bit values, or the values alone.
std::vector<std::int32_t> ReadList(std::string_view text);

struct Field {
  std::string_view name;
  std::vector<std::string_view> aliases{};  // What other statements of the problem call it.
  std::int64_t min;
  std::int64_t max;
};

// One whole number for each of `fields`, in their order. The text gives them by name or position.
std::vector<std::int64_t> ReadFields(std::string_view text, const std::vector<Field>& fields);

}  // namespace ladder

#endif  // LADDER_READ_H_
