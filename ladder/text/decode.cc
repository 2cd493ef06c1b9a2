#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include <absl/strings/str_cat.h>

#include "ladder/input_error.h"
#include "ladder/text.h"

namespace ladder {
namespace {

using namespace std::string_view_literals;

enum class ByteOrder { kLittleEndian, kBigEndian };

constexpr char32_t kByteOrderMark = 0xFEFF;
constexpr char32_t kLastCodePoint = 0x10FFFF;
constexpr char32_t kFirstHighSurrogate = 0xD800;
constexpr char32_t kFirstLowSurrogate = 0xDC00;
constexpr char32_t kLastSurrogate = 0xDFFF;

bool IsContinuation(char byte) { return (byte & 0xC0) == 0x80; }
bool IsSurrogate(char32_t code) { return code >= kFirstHighSurrogate && code <= kLastSurrogate; }

// Next line, line separator and paragraph separator come from word processors.
bool EndsLine(char32_t code) {
  return code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

std::size_t Utf8Length(char32_t code) {
  return 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

std::optional<ByteOrder> Utf16Order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return ByteOrder::kLittleEndian;
  if (bytes.starts_with("\xFE\xFF")) return ByteOrder::kBigEndian;
  // With no mark, the zero half of a first ASCII character gives it away.
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return std::nullopt;
  return bytes[1] == 0 ? ByteOrder::kLittleEndian : ByteOrder::kBigEndian;
}

void AppendUtf8(char32_t code, std::string& text) {
  std::size_t following = Utf8Length(code) - 1;
  const unsigned lead = following == 0 ? 0 : 0xFF80 >> following;
  text += static_cast<char>(lead | code >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80 | (code >> (6 * following) & 0x3F));
}

// A broken unit becomes a byte that UTF-8 forbids, so that the next pass reports its place.
std::string Utf16ToUtf8(std::string_view bytes, ByteOrder order) {
  constexpr char kBroken = '\xFF';
  const std::size_t high = order == ByteOrder::kLittleEndian ? 1 : 0;
  const std::size_t units = bytes.size() / 2;
  const auto unit = [&](std::size_t i) -> char32_t {
    return static_cast<std::uint8_t>(bytes[2 * i + high]) << 8 |
           static_cast<std::uint8_t>(bytes[2 * i + 1 - high]);
  };
  std::string text;
  text.reserve(units);
  for (std::size_t i = 0; i < units; ++i) {
    char32_t code = unit(i);
    if (IsSurrogate(code)) {
      const char32_t low = ++i < units ? unit(i) : 0;
      if (code >= kFirstLowSurrogate || low < kFirstLowSurrogate || low > kLastSurrogate) {
        return text + kBroken;
      }
      code = 0x10000 + ((code - kFirstHighSurrogate) << 10) + (low - kFirstLowSurrogate);
    }
    AppendUtf8(code, text);
  }
  if (bytes.size() % 2 != 0) text += kBroken;
  return text;
}

// How many of the first bytes are ASCII that needs no change.
std::size_t PlainLength(std::string_view bytes) {
  const auto plain = [](std::uint8_t byte) { return byte != 0 && byte < 0x80 && byte != '\r'; };
  // A block with no early exit can be vectorized.
  constexpr std::size_t kBlock = 64;
  std::size_t length = 0;
  for (; length + kBlock <= bytes.size() && plain(bytes[length]); length += kBlock) {
    std::uint8_t all = 1;
    for (std::size_t i = 0; i < kBlock; ++i) all &= plain(bytes[length + i]) ? 1 : 0;
    if (all == 0) break;
  }
  return std::ranges::find_if_not(bytes.substr(length), plain) - bytes.begin();
}

// Checks UTF-8 and mends it in place, which is possible since it only ever gets shorter.
void Normalize(std::string& text) {
  std::size_t kept = 0;
  std::string_view rest = text;
  const auto keep = [&](std::size_t length) {
    if (rest.data() != &text[kept]) std::memmove(&text[kept], rest.data(), length);
    kept += length;
    rest.remove_prefix(length);
  };
  for (keep(PlainLength(rest)); !rest.empty(); keep(PlainLength(rest))) {
    const char32_t code = FirstCodePoint(rest).value_or(0);
    if (code == 0) {
      throw InputError(Place(text, kept) + ": this is not text in UTF-8 or UTF-16");
    }
    if (EndsLine(code)) {
      rest.remove_prefix(rest.starts_with("\r\n") ? 2 : Utf8Length(code));
      text[kept++] = '\n';
    } else if (code == kByteOrderMark) {  // Joined files have one in the middle.
      rest.remove_prefix(Utf8Length(code));
    } else {
      keep(Utf8Length(code));
    }
  }
  text.resize(kept);
}

}  // namespace

std::optional<char32_t> FirstCodePoint(std::string_view bytes) {
  const auto lead = static_cast<std::uint8_t>(bytes[0]);
  if (lead < 0x80) return lead;
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || lead >= 0xF8 || bytes.size() < length) return std::nullopt;
  char32_t code = lead & (0x7F >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if (!IsContinuation(byte)) return std::nullopt;
    code = code << 6 | (byte & 0x3F);
  }
  if (Utf8Length(code) != length || IsSurrogate(code) || code > kLastCodePoint) return std::nullopt;
  return code;
}

std::string DecodeText(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    throw InputError("line 1, column 1: this is UTF-32; save it as UTF-8");
  }
  if (const auto order = Utf16Order(bytes)) bytes = Utf16ToUtf8(bytes, *order);
  Normalize(bytes);
  return bytes;
}

std::string Place(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);  // npos + 1 is 0.
  return absl::StrCat("line ", std::ranges::count(before, '\n') + 1, ", column ",
                      line.size() - std::ranges::count_if(line, IsContinuation) + 1);
}

std::string_view FirstCharacter(std::string_view text) {
  return text.substr(0, Utf8Length(FirstCodePoint(text).value_or(0)));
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
