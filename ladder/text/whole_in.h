#ifndef LADDER_TEXT_WHOLE_IN_H_
#define LADDER_TEXT_WHOLE_IN_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <absl/strings/str_cat.h>

#include "ladder/number.h"
#include "ladder/scanner.h"
#include "ladder/text.h"

namespace ladder::internal {

// `word`, a piece of the scanner's text, as a number from `min` to `max`. Throws InputError.
inline WideNumber WholeIn(const Scanner& scanner, std::string_view word, WideNumber min,
                          WideNumber max, std::string_view what = "") {
  const std::optional<WideNumber> value = ParseWholeNumber(word);
  if (!value) scanner.Fail(word, Quote(word) + " is not a whole number");
  if (*value < min || *value > max) {
    scanner.Fail(word, absl::StrCat(Quote(word), " is out of range: ",
                                    what.empty() ? "values go" : std::string(what) + " goes",
                                    " from ", static_cast<std::int64_t>(min), " to ",
                                    static_cast<std::uint64_t>(max)));
  }
  return *value;
}

}  // namespace ladder::internal

#endif  // LADDER_TEXT_WHOLE_IN_H_
