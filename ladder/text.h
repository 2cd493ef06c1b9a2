// The bytes of a user's file, made into plain text.

#ifndef LADDER_TEXT_H_
#define LADDER_TEXT_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ladder {

// Returns valid UTF-8 with '\n' for every line ending and no byte-order mark. Takes UTF-8, and
// UTF-16 that starts with a mark. Throws InputError for bytes that are not text.
std::string DecodeText(std::string bytes);

// With U+FFFD in place of whatever is not UTF-8.
std::string WithValidUtf8(std::string_view bytes);

// "line 2, column 5" for the byte at `offset` of UTF-8 text. Columns count characters.
std::string Place(std::string_view text, std::size_t offset);

// The first character of UTF-8 text that is not empty.
std::string_view FirstCharacter(std::string_view text);

// The code point that `bytes`, which are not empty, start with, if that is in valid UTF-8.
std::optional<char32_t> FirstCodePoint(std::string_view bytes);

// A piece of a user's text for a message: in quotes, cut short, with control characters spelled
// out.
std::string Quote(std::string_view piece);

}  // namespace ladder

#endif  // LADDER_TEXT_H_
