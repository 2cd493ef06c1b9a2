#include "bench/support/privacy.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "ladder/hash.h"

namespace ladder::bench {
namespace {

// A quoted value may hold spaces.
std::vector<std::string> QuotedWords(const std::string& text) {
  std::vector<std::string> words(1);
  char quote = 0;
  for (const char c : text) {
    if (c == ' ' && quote == 0) {
      words.emplace_back();
      continue;
    }
    if ((c == '"' || c == '\'') && (quote == 0 || quote == c)) quote = quote == 0 ? c : '\0';
    words.back() += c;
  }
  return words;
}

// Where the private part of a flag starts, or npos.
std::size_t PrivatePartOf(const std::string& word) {
  constexpr std::size_t kMostDigits = 6;
  const std::size_t equals = word.find('=');
  const bool is_macro = !word.starts_with('-') || absl::StrContains(word.substr(0, equals), "-D");
  if (equals == std::string::npos || !is_macro) {
    if (!absl::StrContains(word, '/')) return std::string::npos;
    return word.starts_with('-') ? std::min(word.find('/'), equals < word.size() ? equals + 1 : 2)
                                 : 0;
  }
  const std::string value = word.substr(equals + 1);
  const bool is_number =
      value.size() <= kMostDigits && std::ranges::all_of(value, absl::ascii_isdigit);
  return is_number ? std::string::npos : equals + 1;
}

}  // namespace

std::string Concealed(std::string_view text) {
  return text.empty() ? "" : absl::StrFormat("#%08x", static_cast<std::uint32_t>(Hash(text)));
}

std::string PublicFlags(const std::string& flags) {
  std::vector<std::string> words = QuotedWords(flags);
  for (std::string& word : words) {
    if (const std::size_t start = PrivatePartOf(word); start != std::string::npos)
      word = word.substr(0, start) + Concealed(word.substr(start));
  }
  return absl::StrJoin(words, " ");
}

std::string WithoutFolders(const std::string& text) {
  constexpr std::string_view kAroundAPath = " \t\n\"'`=:,;()[]<>";
  std::string shown;
  for (std::size_t first = 0; first < text.size();) {
    const std::size_t end = std::min(text.find_first_of(kAroundAPath, first), text.size());
    // A text that was cut short may start in the middle of a path.
    const std::string word = text.substr(first, end - first);
    const bool is_path = word.size() > 1 && (word.starts_with('/') || word.starts_with("…"));
    shown += word.substr(is_path ? word.rfind('/') + 1 : 0) + text.substr(end, 1);
    first = end + 1;
  }
  return shown;
}

std::string PublicWords(std::string words, const std::vector<std::string>& arguments) {
  constexpr std::size_t kShortestSecret = 4;
  for (const std::string& argument : arguments) {
    const std::string value = argument.substr(argument.find('=') + 1);
    if (value.size() >= kShortestSecret) absl::StrReplaceAll({{value, Concealed(value)}}, &words);
  }
  return WithoutFolders(words);
}

std::string PublicDetail(const std::string& detail) {
  return WithoutFolders(
      detail.substr(0, std::min(detail.find(kQuotesErrors), detail.find(kQuotesOutput))));
}

std::string WithoutCredentials(const std::string& text) {
  std::string shown = text;
  for (const std::string_view scheme : {"http://", "https://"}) {
    for (std::size_t at = 0; (at = shown.find(scheme, at)) != std::string::npos;) {
      at += scheme.size();
      const std::string host = shown.substr(at, shown.find_first_of("/ \n", at) - at);
      shown.erase(at, host.rfind('@') + 1);
    }
  }
  return shown;
}

}  // namespace ladder::bench
