#include "bench/results/formats/outside/loose_json.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include "bench/results/formats/json.h"

namespace ladder::bench {
namespace {

// `text` starts after the opening quote. Takes the rest of the string from it.
std::string MendString(std::string_view& text) {
  std::string mended;
  while (!text.empty() && text[0] != '"') {
    const bool is_ascii = (text[0] & 0x80) == 0;
    std::size_t length = text[0] == '\\' ? std::min<std::size_t>(2, text.size()) : 1;
    while (!is_ascii && length < text.size() && (text[length] & 0x80) != 0) ++length;
    if (!is_ascii) {
      const std::string quoted = Dump(text.substr(0, length));  // It replaces bad bytes.
      mended += quoted.substr(1, quoted.size() - 2);
    } else if (text[0] < ' ') {
      absl::StrAppendFormat(&mended, "\\u%04x", text[0]);
    } else {
      mended += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  if (text.empty()) return mended;
  text.remove_prefix(1);
  return mended + '"';
}

// `text` starts with a digit, of a value that is not in a list. Takes the number from it.
std::string MendNumber(std::string_view& text) {
  std::string_view number = text.substr(0, text.find_first_of("\n\"}"));
  number = number.substr(0, number.find_last_of("0123456789") + 1);
  text.remove_prefix(number.size());
  const auto is_letter = [](char c) { return absl::ascii_isalpha(c); };
  std::string mended(number);
  // The library writes every fraction with an exponent, and groups only whole numbers.
  if (std::ranges::any_of(number, is_letter)) {
    std::ranges::replace(mended, ',', '.');
  } else if (std::ranges::count(number, '.') != 1 &&
             number.find_last_not_of("0123456789") + 4 == number.size()) {
    std::erase_if(mended, [](char c) { return !absl::ascii_isdigit(c); });
  }
  return mended;
}

std::size_t LengthOfDocument(std::string_view text) {
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') in_string = !in_string;
    if (in_string) {
      i += c == '\\' ? 1 : 0;
    } else if (c == '{' || c == '[') {
      ++depth;
    } else if ((c == '}' || c == ']') && --depth == 0) {
      return i + 1;
    }
  }
  return text.size();
}

}  // namespace

std::vector<std::string> JsonDocuments(std::string_view text) {
  std::vector<std::string> documents;
  while (!text.empty()) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    const bool opens = text.starts_with('{') || text.starts_with('[');
    const std::size_t next = text.find_first_not_of(" \t\r\n", 1);
    const bool is_document =
        opens && next != text.npos && text[next] == (text[0] == '{' ? '"' : '{');
    const std::size_t length =
        is_document ? LengthOfDocument(text) : std::min(text.find('\n'), text.size());
    if (is_document) documents.emplace_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return documents;
}

std::string MendJson(std::string_view text) {
  std::string json;
  std::vector<char> open;
  while (!text.empty()) {
    const char c = text[0];
    const std::string_view unsigned_text = text.substr(c == '-' ? 1 : 0);
    if (unsigned_text.starts_with("NaN") || unsigned_text.starts_with("Infinity")) {
      json += "null";
      text = unsigned_text.substr(unsigned_text[0] == 'N' ? 3 : 8);
    } else if (absl::ascii_isdigit(c) && !open.empty() && open.back() == '{' &&
               json.ends_with(": ")) {
      json += MendNumber(text);
    } else if (c == ',' && text.size() > 2 && text[1] == '0' && absl::ascii_isdigit(text[2])) {
      json += '.';  // No number of a list starts so: this is a decimal comma, in the load average.
      text.remove_prefix(1);
    } else {
      json += c;
      text.remove_prefix(1);
      if (c == '"') json += MendString(text);
      if (c == '{' || c == '[') open.push_back(c);
      if ((c == '}' || c == ']') && !open.empty()) open.pop_back();
    }
  }
  return json;
}

}  // namespace ladder::bench
