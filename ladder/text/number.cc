#include "ladder/number.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <string>
#include <system_error>

#include <absl/strings/str_replace.h>

namespace ladder {
namespace {

constexpr WideNumber kClamp = WideNumber{1} << 100;

// The minus proper, hyphens, dashes, and their small and full-width forms.
constexpr auto kMinusSigns = std::to_array<std::string_view>(
    {"-", "\u2212", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2015", "\u02D7", "\u2796",
     "\uFE58", "\uFE63", "\uFF0D"});

bool IsDigit(char c) { return c >= '0' && c <= '9'; }

bool IsDigits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, IsDigit); }

// Removes the sign, if there is one, and returns 1 or -1.
int TakeSign(std::string_view& text) {
  if (text.empty() || IsDigit(text.front())) return 1;
  for (const std::string_view minus : kMinusSigns) {
    if (text.starts_with(minus)) {
      text.remove_prefix(minus.size());
      return -1;
    }
  }
  if (text.starts_with('+')) text.remove_prefix(1);
  return 1;
}

// `value` with `digits` written after it. An underscore may stand between two digits.
std::optional<WideNumber> AppendDigits(WideNumber value, std::string_view digits) {
  bool after_digit = false;
  for (const char c : digits) {
    if (!IsDigit(c) && (c != '_' || !after_digit)) return std::nullopt;
    after_digit = IsDigit(c);
    if (after_digit) value = std::min(value * 10 + (c - '0'), kClamp);
  }
  return after_digit ? std::optional(value) : std::nullopt;
}

std::optional<WideNumber> ParseScientific(std::string_view mantissa, std::string_view exponent) {
  if (exponent.starts_with('+')) exponent.remove_prefix(1);
  const std::size_t point = mantissa.find('.');
  std::string_view fraction = point == mantissa.npos ? "" : mantissa.substr(point + 1);
  while (fraction.ends_with('0')) fraction.remove_suffix(1);

  std::optional<WideNumber> value = AppendDigits(0, mantissa.substr(0, point));
  if (value && !fraction.empty()) {
    value = IsDigits(fraction) ? AppendDigits(*value, fraction) : std::nullopt;
  }
  const std::optional<WideNumber> power = AppendDigits(0, exponent);
  if (!value || !power || *power < std::ssize(fraction)) return std::nullopt;
  for (WideNumber zeros = *power - std::ssize(fraction); zeros > 0; --zeros) {
    if (*value == 0 || *value >= kClamp) break;
    *value *= 10;
  }
  return value;
}

}  // namespace

bool StartsLikeNumber(std::string_view text) {
  TakeSign(text);
  if (text.starts_with('.')) text.remove_prefix(1);
  return !text.empty() && IsDigit(text.front());
}

std::optional<WideNumber> ParseWholeNumber(std::string_view word) {
  const int sign = TakeSign(word);
  std::optional<WideNumber> magnitude = AppendDigits(0, word);
  if (!magnitude) {
    const std::size_t e = word.find_first_of("eE");
    if (e != word.npos) magnitude = ParseScientific(word.substr(0, e), word.substr(e + 1));
  }
  return magnitude ? std::optional(sign * *magnitude) : std::nullopt;
}

bool IsThousandsMark(std::string_view gap) {
  return gap == "," || gap == "\u00A0" || gap == "\u202F" || gap == "\u2009";
}

bool CouldBeThousands(std::string_view before, std::string_view after) {
  TakeSign(before);
  const bool leads = before.size() == 3 || !before.starts_with('0');
  return before.size() <= 3 && leads && after.size() == 3 && IsDigits(before) && IsDigits(after);
}

bool LooksLikeSpacedThousands(std::string_view before, std::string_view gap,
                              std::string_view after) {
  return gap == " " && after.starts_with('0') && !before.starts_with('0') &&
         CouldBeThousands(before, after);
}

std::optional<double> ParseReal(std::string_view word) {
  std::string plain =
      absl::StrReplaceAll(std::string(word), {{"\u2212", "-"}, {"\u2013", "-"}, {"_", ""}});
  if (plain.starts_with('+')) plain.erase(0, 1);
  double number = 0;
  const auto [stop, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
  return error == std::errc() && stop == plain.data() + plain.size() ? std::optional(number)
                                                                     : std::nullopt;
}

}  // namespace ladder
