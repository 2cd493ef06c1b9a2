#include "bench/report/printable.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "ladder/text.h"

namespace ladder::bench {
namespace {

bool IsContinuation(char byte) { return (byte & 0xC0) == 0x80; }

bool IsShowable(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
  const bool steers_layout =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool illegal_in_xml = code == 0xFFFE || code == 0xFFFF;
  return !control && !steers_layout && !illegal_in_xml;
}

// The bytes that the first `count` code points take.
std::size_t BytesOfFirst(std::string_view text, int count) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!IsContinuation(text[at]) && count-- == 0) return at;
  }
  return text.size();
}

}  // namespace

std::string Printable(std::string_view text) {
  std::string printable;
  while (!text.empty()) {
    const std::optional<char32_t> code = FirstCodePoint(text);
    if (text.front() == '\n' || text.front() == '\r' || text.front() == '\t') {
      printable += ' ';
    } else if (code && IsShowable(*code)) {
      printable += FirstCharacter(text);
    } else {
      printable += "\uFFFD";
    }
    text.remove_prefix(FirstCharacter(text).size());
  }
  return printable;
}

std::string InAddress(std::string_view text) {
  std::string escaped;
  for (const char c : Printable(text)) {
    const bool is_plain = absl::ascii_isalnum(c) || c == '-' || c == '_' || c == '.';
    escaped +=
        is_plain ? std::string(1, c) : absl::StrFormat("%%%02X", static_cast<unsigned char>(c));
  }
  return escaped;
}

std::string Listed(std::vector<std::string> items) {
  const std::string last = items.back();
  items.pop_back();
  return items.empty() ? last : absl::StrCat(absl::StrJoin(items, ", "), " and ", last);
}

int Length(std::string_view text) {
  return static_cast<int>(std::ssize(text) - std::ranges::count_if(text, IsContinuation));
}

std::string Elide(std::string_view text, int length) {
  const int full_length = Length(text);
  if (full_length <= length) return std::string(text);
  // Of "tuned [clang++ -O3 -march=native]", it is the start of the label that tells.
  const std::size_t label = text.ends_with(']') ? text.rfind(" [") : std::string_view::npos;
  const bool keeps_label =
      label != std::string_view::npos && Length(text.substr(0, label)) + 8 < length;
  const int head = keeps_label ? length - 2 : length / 2;
  const int tail = length - head - 1;
  return std::string(text.substr(0, BytesOfFirst(text, head)))
      .append("…")
      .append(text.substr(BytesOfFirst(text, full_length - tail)));
}

std::vector<std::string> Wrap(const std::string& text, int length) {
  const std::vector<std::string> words = absl::StrSplit(text, ' ', absl::SkipEmpty());
  std::vector<std::string> lines;
  for (std::string_view word : words) {
    if (!lines.empty() && Length(lines.back()) + 1 + Length(word) <= length) {
      lines.back().append(" ").append(word);
      continue;
    }
    while (!word.empty()) {
      lines.emplace_back(word.substr(0, BytesOfFirst(word, length)));
      word.remove_prefix(lines.back().size());
    }
  }
  return lines;
}

}  // namespace ladder::bench
