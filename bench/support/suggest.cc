#include "bench/support/suggest.h"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

namespace ladder::bench {
namespace {

// Letter case and punctuation are the likeliest slips, and cost nothing.
std::string Letters(const std::string& name) {
  std::string letters = absl::AsciiStrToLower(name.substr(0, 100));
  std::erase_if(letters, [](char c) { return !absl::ascii_isalnum(c); });
  return letters;
}

std::size_t EditsBetween(const std::string& a, const std::string& b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      diagonal = std::exchange(
          row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == b[i - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

}  // namespace

std::string DidYouMean(const std::string& typed, const std::vector<std::string>& names) {
  const std::string letters = Letters(typed);
  const auto distance = [&](const std::string& name) {
    const std::size_t edits = EditsBetween(letters, Letters(name));
    return letters.size() >= 3 && absl::StrContains(Letters(name), letters)
               ? std::min<std::size_t>(edits, 2)
               : edits;
  };
  const auto nearest = std::ranges::min_element(names, {}, distance);
  if (nearest == names.end() || distance(*nearest) > std::max<std::size_t>(2, letters.size() / 3) ||
      distance(*nearest) >= letters.size())
    return "";
  return " Did you mean \"" + *nearest + "\"?";
}

}  // namespace ladder::bench
