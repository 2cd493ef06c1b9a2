#include "ladder/scanner.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <absl/strings/ascii.h>

#include "ladder/input_error.h"
#include "ladder/number.h"
#include "ladder/text.h"

namespace ladder {
namespace {

constexpr std::string_view kOpening = "([{";
constexpr std::string_view kClosing = ")]}";
constexpr std::size_t kMaxNesting = 16;
constexpr std::size_t kMaxLabelBytes = 200;  // Bounds the look ahead, so that reading is linear.

// No-break, typographic, zero-width and ideographic spaces, direction marks, and curly quotes.
constexpr auto kWideBlanks = std::to_array<std::string_view>(
    {"\u00A0", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007", "\u2008", "\u2009",
     "\u200A", "\u200B", "\u200E", "\u200F", "\u202F", "\u205F", "\u3000", "\u201C", "\u201D"});

// The last three are those of Chinese and Japanese keyboards.
constexpr auto kSeparators =
    std::to_array<std::string_view>({",", ";", "\uFF0C", "\uFF1B", "\u3001"});
constexpr auto kLabelEnds = std::to_array<std::string_view>({":", "=", "\uFF1A"});

template <std::size_t N>
std::size_t PrefixLength(std::string_view text, const std::array<std::string_view, N>& prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (text.starts_with(prefix)) return prefix.size();
  }
  return 0;
}

bool StartsWithOneOf(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text.front()) != std::string_view::npos;
}

bool EndsWord(std::string_view text) {
  if (text.empty()) return true;
  if (absl::ascii_isalnum(text.front())) return false;
  return BlankLength(text) > 0 || PrefixLength(text, kSeparators) > 0 ||
         PrefixLength(text, kLabelEnds) > 0 || StartsWithOneOf(text, kOpening) ||
         StartsWithOneOf(text, kClosing);
}

std::string_view FirstWord(std::string_view text) {
  std::size_t length = 0;
  while (!EndsWord(text.substr(length))) ++length;
  return length > 0 || text.empty() ? text.substr(0, length) : FirstCharacter(text);
}

// Any character outside ASCII may be a letter.
bool StartsLikeName(std::string_view text) {
  if (EndsWord(text) || StartsLikeNumber(text)) return false;
  return absl::ascii_isalpha(text[0]) || StartsWithOneOf(text, "_'#") || (text[0] & 0x80) != 0;
}

std::string_view BeforeOutput(std::string_view text) {
  constexpr std::string_view kOutput = "output:";
  for (std::size_t colon = text.find(':'); colon != text.npos; colon = text.find(':', colon + 1)) {
    if (colon < kOutput.size()) continue;
    const std::size_t start = colon + 1 - kOutput.size();
    if (absl::ascii_isspace(text[start - 1]) &&
        absl::AsciiStrToLower(std::string(text.substr(start, kOutput.size()))) == kOutput) {
      return text.substr(0, start);
    }
  }
  return text;
}

}  // namespace

std::size_t BlankLength(std::string_view text) {
  if (text.empty()) return 0;
  if ((text[0] & 0x80) != 0) return PrefixLength(text, kWideBlanks);
  return absl::ascii_isspace(text[0]) || text[0] == '"' || text[0] == '`' ? 1 : 0;
}

Scanner::Scanner(std::string_view text, std::string_view part, Quotes quotes)
    : text_(text), rest_(quotes == Quotes::kKept ? part : BeforeOutput(part)), quotes_(quotes) {
  TakeBlanks();
  if (AtEnd()) throw InputError("no input");
}

std::string_view Scanner::TakeBlanks() {
  const std::string_view start = rest_;
  while (const std::size_t length = BlankLength(rest_)) {
    if (quotes_ == Quotes::kKept && (rest_.starts_with('"') || rest_.starts_with("\u201C"))) break;
    Skip(length);
  }
  return start.substr(0, start.size() - rest_.size());
}

bool Scanner::TakeSeparator() {
  const std::size_t length = PrefixLength(rest_, kSeparators);
  Skip(length);
  return length > 0;
}

std::string_view Scanner::TakeWord() {
  const std::string_view word = FirstWord(rest_);
  Skip(word.size());
  return word;
}

std::optional<std::string_view> Scanner::TakeLabel() {
  if (!StartsLikeName(rest_)) return std::nullopt;
  const std::string_view near = rest_.substr(0, kMaxLabelBytes);
  const std::string_view line = near.substr(0, near.find('\n'));
  std::size_t length = 0;
  bool numbered = false;
  for (std::string_view ahead = line; !ahead.empty();) {
    if (const std::size_t mark = PrefixLength(ahead, kLabelEnds)) {
      Skip(line.size() - ahead.size() + mark);
      return line.substr(0, length);
    }
    if (const std::size_t blank = BlankLength(ahead)) {
      ahead.remove_prefix(blank);
      continue;
    }
    // A number may end a label, as in "Example 1:" or "int a[3] =". Elsewhere it is a value.
    const std::string_view word = FirstWord(ahead);
    if (StartsWithOneOf(word, ",;({") || (numbered && word != "]")) break;
    numbered = numbered || StartsLikeNumber(word);
    ahead.remove_prefix(word.size());
    length = line.size() - ahead.size();
  }
  return std::nullopt;
}

std::optional<std::string_view> Scanner::TakeHeading() {
  if (!StartsLikeName(rest_)) return std::nullopt;
  std::string_view ahead = rest_;
  while (!ahead.empty() && ahead.front() != '\n') {
    if (StartsLikeNumber(ahead)) return std::nullopt;
    const std::size_t blank = BlankLength(ahead);
    ahead.remove_prefix(blank > 0 ? blank : FirstWord(ahead).size());
  }
  const std::string_view line = rest_.substr(0, rest_.size() - ahead.size());
  if (std::ranges::all_of(ahead, absl::ascii_isspace)) return std::nullopt;
  Skip(line.size());
  return line;
}

bool Scanner::TakeOpening() {
  const std::size_t name = StartsLikeName(rest_) ? FirstWord(rest_).size() : 0;
  if (!StartsWithOneOf(rest_.substr(name), name > 0 ? "(" : kOpening)) return false;
  if (open_.size() == kMaxNesting) {
    Fail(rest_, "brackets are nested more than " + std::to_string(kMaxNesting) + " deep");
  }
  open_.push_back(rest_.substr(name, 1));
  Skip(name + 1);
  return true;
}

bool Scanner::TakeClosing() {
  if (!StartsWithOneOf(rest_, kClosing)) return false;
  const std::string_view bracket = TakeWord();
  if (open_.empty()) Fail(bracket, Quote(bracket) + " closes nothing");
  if (kOpening.find(open_.back()) != kClosing.find(bracket)) {
    Fail(bracket, Quote(bracket) + " does not match " + Quote(open_.back()));
  }
  open_.pop_back();
  return true;
}

void Scanner::Finish() {
  for (TakeBlanks(); !AtEnd(); TakeBlanks()) {
    if (TakeClosing() || TakeSeparator()) continue;
    const std::string_view extra = TakeWord();
    Fail(extra, Quote(extra) + " comes after the end of the input");
  }
  if (InBrackets()) Fail(open_.back(), Quote(open_.back()) + " is never closed");
}

void Scanner::Fail(std::string_view piece, const std::string& cause) const {
  throw InputError(Place(text_, piece.data() - text_.data()) + ": " + cause);
}

}  // namespace ladder
