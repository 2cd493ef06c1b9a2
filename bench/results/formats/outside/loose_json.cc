#include "bench/results/formats/outside/loose_json.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/json.h"
#include "ladder/number.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

// The library writes a key a line, and every fraction with an exponent. So any other mark between
// digits parts thousands. Only the load is a list of fractions, which decimal commas have spoilt.
std::string WithoutLocale(absl::string_view line) {
  const std::size_t key = line.rfind("\": ");
  if (key == line.npos) return std::string(line);
  std::string value(
      line.substr(key + 3, line.size() - key - 3 - (absl::EndsWith(line, ",") ? 1 : 0)));
  const std::size_t length = value.size();
  if (value.ends_with(']') && absl::EndsWith(line.substr(0, key), "load_avg")) {
    if (!Json::accept(value)) value = "[]";
  } else if (StartsLikeNumber(value) && absl::ascii_isdigit(value.back()) && !Json::accept(value)) {
    if (absl::StrContains(value, 'e')) {
      std::ranges::replace(value, ',', '.');
    } else {
      std::erase_if(value, [](char c) { return c != '-' && !absl::ascii_isdigit(c); });
    }
  }
  return absl::StrCat(line.substr(0, key + 3), value, line.substr(key + 3 + length));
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
  std::vector<std::pair<std::string, std::string>> mends;
  for (const char* word : {"NaN", "-NaN", "nan", "-nan", "Infinity", "-Infinity"}) {
    for (const char* key : {"\":", "\": "}) mends.emplace_back(absl::StrCat(key, word), "\":null");
  }
  for (char c = 1; c < ' '; ++c) {
    if (c != '\t' && c != '\n' && c != '\r')
      mends.emplace_back(std::string(1, c), absl::StrFormat("\\u%04x", c));
  }
  const std::string mended = absl::StrReplaceAll(WithValidUtf8(text), mends);
  return absl::StrJoin(
      absl::StrSplit(mended, '\n'), "\n",
      [](std::string* out, absl::string_view line) { *out += WithoutLocale(line); });
}

}  // namespace ladder::bench
