#include "bench/support/quoting.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

namespace ladder::bench {

std::string ShellWord(std::string_view text) {
  const auto plain = [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("-_./,:+").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
  return "'" + absl::StrReplaceAll(std::string(text), {{"'", R"('\'')"}}) + "'";
}

std::string PrintCommand(std::string_view text) {
  const std::string format =
      absl::StrReplaceAll(std::string(text), {{"\\", "\\\\"}, {"%", "%%"}, {"\n", "\\n"}});
  return (text.starts_with('-') ? "printf -- " : "printf ") + ShellWord(format);
}

std::string CsvText(std::string_view text) {
  std::string field(text);
  const std::size_t first = field.find_first_not_of(' ');
  if (first != std::string::npos && field.find_first_of("=+-@\t\r\n") == first)
    field.insert(0, "'");
  // Some spreadsheets also split at semicolons and tabs, which could lay a formula bare.
  if (field.find_first_of(",\"\r\n;\t") == std::string::npos) return field;
  return '"' + absl::StrReplaceAll(field, {{"\"", "\"\""}}) + '"';
}

std::string OneLine(std::string_view text, std::size_t limit) {
  constexpr std::string_view kBreak = " / ";
  while (!text.empty() && absl::ascii_isspace(text.back())) text.remove_suffix(1);
  std::string line;
  for (const char c : text) {
    const bool inside_character = (c & 0xc0) == 0x80;
    if (line.size() >= limit && !inside_character) return line + "…";
    if (c == '\n') {
      if (!line.ends_with(kBreak)) line += kBreak;
    } else if (c == '\t') {
      line += ' ';
    } else {
      line += absl::ascii_iscntrl(c) ? '?' : c;
    }
  }
  return line;
}

}  // namespace ladder::bench
