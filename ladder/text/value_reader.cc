#include "ladder/value_reader.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "ladder/number.h"
#include "ladder/scanner.h"
#include "ladder/text.h"
#include "ladder/text/list_layout.h"

namespace ladder {
namespace {

constexpr std::string_view kEscaped = "\"\\\n\r\t";
constexpr std::string_view kEscapes = "\"\\nrt";

std::optional<double> ParseReal(std::string_view word) {
  std::string plain =
      absl::StrReplaceAll(std::string(word), {{"\u2212", "-"}, {"\u2013", "-"}, {"_", ""}});
  if (plain.starts_with('+')) plain.erase(0, 1);
  double number = 0;
  const auto [stop, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
  return error == std::errc() && stop == plain.data() + plain.size() ? std::optional(number)
                                                                     : std::nullopt;
}

}  // namespace

void ValueReader::SkipToValue() {
  scanner_.TakeBlanks();
  scanner_.TakeSeparator();
  do {
    scanner_.TakeBlanks();
  } while (scanner_.TakeLabel());
}

std::string_view ValueReader::Word(const char* wanted) {
  SkipToValue();
  if (scanner_.AtEnd()) scanner_.Fail(scanner_.rest(), std::string(wanted) + " is missing");
  const std::string_view before = std::exchange(last_word_, scanner_.TakeWord());
  if (!before.empty() && last_word_.starts_with('0') &&
      IsThousandsMark({before.end(), last_word_.begin()}) && CouldBeThousands(before, last_word_)) {
    scanner_.Fail(before, Quote({before.begin(), last_word_.end()}) +
                              " could be one number or two; write numbers with digits only");
  }
  return last_word_;
}

WideNumber ValueReader::WholeIn(WideNumber min, WideNumber max) {
  const std::string_view word = Word("a whole number");
  const std::optional<WideNumber> value = ParseWholeNumber(word);
  if (!value) scanner_.Fail(word, Quote(word) + " is not a whole number");
  if (*value < min || *value > max) {
    scanner_.Fail(word, absl::StrCat(Quote(word), " is out of range: values go from ",
                                     static_cast<std::int64_t>(min), " to ",
                                     static_cast<std::uint64_t>(max)));
  }
  return *value;
}

double ValueReader::Real() {
  const std::string_view word = Word("a number");
  const std::optional<double> number = ParseReal(word);
  if (!number) scanner_.Fail(word, Quote(word) + " is not a number");
  return *number;
}

bool ValueReader::Truth() {
  const std::string_view word = Word("true or false");
  bool truth = false;
  if (!absl::SimpleAtob(std::string(word), &truth))
    scanner_.Fail(word, Quote(word) + " is not true or false");
  return truth;
}

std::string ValueReader::Text() {
  SkipToValue();
  const std::string_view rest = scanner_.rest();
  const bool curly = rest.starts_with("\u201C");
  if (!curly && !rest.starts_with('"') && !rest.starts_with('\'')) {
    const std::string_view word = Word("a string");
    if (word.find_first_of("()[]{},;:=") == 0)
      scanner_.Fail(word, "a string is missing before " + Quote(word));
    return std::string(word);
  }
  const std::string_view close = curly ? "\u201D" : rest.substr(0, 1);
  std::string text;
  for (std::size_t i = close.size(); i < rest.size(); ++i) {
    if (rest.substr(i).starts_with(close)) {
      scanner_.Skip(i + close.size());
      return text;
    }
    if (rest[i] == '\\' && i + 1 < rest.size()) {
      const std::size_t escape = kEscapes.find(rest[++i]);
      if (escape == kEscapes.npos)
        scanner_.Fail(rest.substr(i - 1), R"(the escapes are \", \\, \n, \r and \t)");
      text += kEscaped[escape];
    } else {
      text += rest[i];
    }
  }
  scanner_.Fail(rest, "this quote is never closed");
}

void ValueReader::List(const std::function<void()>& read_item) {
  SkipToValue();
  if (scanner_.TakeOpening()) {
    internal::ListLayout layout;
    for (std::string_view previous;;) {
      Scanner ahead = scanner_;
      ahead.TakeBlanks();
      const bool separated = ahead.TakeSeparator();
      ahead.TakeBlanks();
      if (ahead.AtEnd()) ahead.Finish();
      if (ahead.TakeClosing()) {
        layout.RequireUnambiguous(scanner_);
        scanner_ = std::move(ahead);
        return;
      }
      read_item();
      const std::string_view whole_part = last_word_.substr(0, last_word_.find('.'));
      const bool is_number =
          last_word_.data() == ahead.rest().data() && ParseWholeNumber(whole_part);
      if (is_number && !previous.empty()) layout.Note(previous, whole_part, separated);
      previous = is_number ? last_word_ : "";
    }
  }
  const std::string_view count_word = Word("a list");
  const std::optional<WideNumber> count = ParseWholeNumber(count_word);
  const bool alone = scanner_.TakeBlanks().find('\n') != std::string_view::npos || scanner_.AtEnd();
  if (!count || *count < 0 || !alone)
    scanner_.Fail(count_word,
                  "put a list in [brackets], or its count on a line of its own before it");
  for (WideNumber taken = 0; taken < *count; ++taken) {
    if (AtEnd())
      scanner_.Fail(count_word,
                    absl::StrCat("the count is ", Quote(count_word), ", but the list ends after ",
                                 static_cast<std::int64_t>(taken)));
    read_item();
  }
}

void ValueReader::Group(bool starts_with_list, const std::function<void()>& read_parts) {
  SkipToValue();
  const bool is_lists = starts_with_list && scanner_.rest().substr(0, 1).find_first_of("[{") == 0;
  const bool opened = !is_lists && scanner_.TakeOpening();
  read_parts();
  if (!opened) return;
  scanner_.TakeBlanks();
  if (!scanner_.TakeClosing()) scanner_.Fail(scanner_.rest(), "a closing bracket is missing");
}

bool ValueReader::AtEnd() {
  scanner_.TakeBlanks();
  return scanner_.AtEnd();
}

void ValueReader::Finish() {
  scanner_.TakeBlanks();
  const std::optional<std::string_view> label = Scanner(scanner_).TakeLabel();
  if (!label || absl::AsciiStrToLower(std::string(*label)) != "output") scanner_.Finish();
}

std::string WriteText(std::string_view text) {
  const auto plain = [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("_.*#+-").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
  std::string quoted = "\"";
  for (const char c : text) {
    const std::size_t escape = kEscaped.find(c);
    quoted += escape == kEscaped.npos ? std::string(1, c) : std::string{'\\', kEscapes[escape]};
  }
  return quoted + '"';
}

std::string WriteReal(double number) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

bool WordsAreNear(std::string_view a, std::string_view b, double tolerance) {
  const auto words = [](std::string_view text) -> std::vector<std::string> {
    return absl::StrSplit(std::string(text), absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty());
  };
  return std::ranges::equal(
      words(a), words(b), [&](const std::string& one, const std::string& other) {
        const std::optional<double> x = ParseReal(one);
        const std::optional<double> y = ParseReal(other);
        return one == other ||
               (x && y && std::isfinite(*x - *y) &&
                std::abs(*x - *y) <= tolerance * std::max({1.0, std::abs(*x), std::abs(*y)}));
      });
}

}  // namespace ladder
