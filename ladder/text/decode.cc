#include <unistd.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "ladder/input_error.h"
#include "ladder/text.h"

namespace ladder {
namespace {

[[noreturn]] void RefuseAfter(std::string_view text) {
  throw InputError(Place(text, text.size()) +
                   ": this is not text in UTF-8, or in UTF-16 with a byte-order mark");
}

// PowerShell and spreadsheets write it, and put a mark first.
std::string FromUtf16(std::string_view bytes) {
  std::u16string units(bytes.size() / 2, 0);
  bytes.copy(reinterpret_cast<char*>(units.data()), 2 * units.size());
  if (units[0] != u'\uFEFF') swab(bytes.data(), units.data(), 2 * std::ssize(units));
  std::string text;
  try {
    utf8::utf16to8(units.begin() + 1, units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    RefuseAfter(text);
  }
  if (bytes.size() % 2 != 0) RefuseAfter(text);
  return text;
}

}  // namespace

std::optional<char32_t> FirstCodePoint(std::string_view bytes) {
  const std::string_view first = bytes.substr(0, 4);
  if (utf8::find_invalid(first.begin(), first.end()) == first.begin()) return std::nullopt;
  return utf8::peek_next(first.begin(), first.end());
}

std::string DecodeText(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) bytes = FromUtf16(bytes);
  // Joined files have a mark in the middle, and word processors have line endings of their own.
  absl::StrReplaceAll({{"\uFEFF", ""},
                       {"\r\n", "\n"},
                       {"\r", "\n"},
                       {"\u0085", "\n"},
                       {"\u2028", "\n"},
                       {"\u2029", "\n"}},
                      &bytes);
  const std::size_t sound = std::min(utf8::find_invalid(bytes), bytes.find('\0'));
  if (sound < bytes.size()) RefuseAfter(std::string_view(bytes).substr(0, sound));
  return bytes;
}

std::string WithValidUtf8(std::string_view bytes) {
  std::string text;
  utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
  return text;
}

std::string Place(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);  // npos + 1 is 0.
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return absl::StrCat("line ", std::ranges::count(before, '\n') + 1, ", column ",
                      std::ranges::count_if(line, starts_character) + 1);
}

std::string_view FirstCharacter(std::string_view text) {
  if (!FirstCodePoint(text)) return text.substr(0, 1);
  auto end = text.begin();
  utf8::unchecked::next(end);
  return {text.begin(), end};
}

std::string Quote(std::string_view piece) {
  constexpr int kMaxCharacters = 30;
  std::string quoted = "\"";
  for (int shown = 0; shown < kMaxCharacters && !piece.empty(); ++shown) {
    const std::string_view character = FirstCharacter(piece);
    const char32_t code = FirstCodePoint(piece).value_or(0);
    if (code < ' ' || (code >= 0x7F && code < 0xA0)) {
      const auto byte = static_cast<std::uint8_t>(character.back());
      absl::StrAppend(&quoted, "\\x", absl::Hex(byte, absl::kZeroPad2));
    } else {
      quoted += character;
    }
    piece.remove_prefix(character.size());
  }
  return quoted + (piece.empty() ? "\"" : "...\"");
}

}  // namespace ladder
