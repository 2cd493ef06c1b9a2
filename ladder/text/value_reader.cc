#include "ladder/value_reader.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include "ladder/number.h"
#include "ladder/scanner.h"
#include "ladder/text.h"
#include "ladder/text/list_grammar.h"
#include "ladder/text/whole_in.h"

namespace ladder {
namespace {

constexpr std::string_view kEscaped = "\"\\\n\r\t";
constexpr std::string_view kEscapes = "\"\\nrt";

}  // namespace

std::string_view ValueReader::Label() {
  scanner_.TakeBlanks();
  scanner_.TakeSeparator();
  std::string_view last;
  for (scanner_.TakeBlanks(); const auto label = scanner_.TakeLabel(); scanner_.TakeBlanks())
    last = *label;
  return last;
}

bool ValueReader::AtList() {
  Label();
  return Scanner(scanner_).TakeOpening();
}

std::string_view ValueReader::Word(std::string_view wanted) {
  Label();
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
  return internal::WholeIn(scanner_, Word("a whole number"), min, max);
}

std::int64_t ValueReader::Named(std::string_view what, std::int64_t min, std::int64_t max) {
  const std::string_view word = Word(what);
  const WideNumber value = internal::WholeIn(scanner_, word, min, max, what);
  return static_cast<std::int64_t>(value);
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
  Label();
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

class ValueReader::Items final : public internal::ListItems {
 public:
  Items(const ValueReader& reader, const std::function<void()>& read_item)
      : reader_(reader), read_item_(read_item) {}

  std::string_view Take() override {
    const char* const start = reader_.scanner_.rest().data();
    read_item_();
    const std::string_view word = reader_.last_word_;
    const bool is_all = word.data() == start && word.end() == reader_.scanner_.rest().begin();
    return is_all && (ParseWholeNumber(word) || ParseReal(word)) ? word : "";
  }

 private:
  const ValueReader& reader_;
  const std::function<void()>& read_item_;
};

void ValueReader::List(const std::function<void()>& read_item) {
  Label();
  Items items(*this, read_item);
  ScanList(scanner_, internal::ListExtent::kPartOfText, items);
}

void ValueReader::ListOfNumbers(std::string_view text,
                                const std::function<void(ValueReader&)>& read_number) {
  ValueReader reader{Scanner(text)};
  const std::function<void()> read_item = [&] { read_number(reader); };
  Items items(reader, read_item);
  ScanList(reader.scanner_, internal::ListExtent::kWholeText, items);
}

void ValueReader::Group(bool starts_with_list, const std::function<void()>& read_parts) {
  Label();
  const bool is_lists = starts_with_list && scanner_.rest().substr(0, 1).find_first_of("[{") == 0;
  const bool opened = !is_lists && scanner_.TakeOpening();
  read_parts();
  if (!opened) return;
  scanner_.TakeBlanks();
  if (!scanner_.TakeClosing()) scanner_.Fail(scanner_.rest(), "a closing bracket is missing");
}

std::string_view ValueReader::Headings() {
  for (std::string_view last;;) {
    ValueReader ahead = *this;
    ahead.Label();
    const std::optional<std::string_view> heading = ahead.scanner_.TakeHeading();
    if (!heading) return last;
    last = *heading;
    *this = ahead;
  }
}

bool ValueReader::AtLineEnd() const {
  Scanner ahead = scanner_;
  do {
    if (ahead.TakeBlanks().find('\n') != std::string_view::npos) return true;
  } while (ahead.TakeSeparator());
  return ahead.AtEnd();
}

bool ValueReader::HasMore() const {
  ValueReader ahead = *this;
  return absl::AsciiStrToLower(std::string(ahead.Label())) != "output" && !ahead.AtEnd();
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
