#include "bench/support/words.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include "ladder/hash.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

constexpr int kLargestExponent = 400;

auto WordsIn(std::string_view text) {
  return absl::StrSplit(absl::string_view(text.data(), text.size()), absl::ByAnyChar(" \t\r\n"),
                        absl::SkipEmpty());
}

// With no exponent and no needless zero. Empty unless `word` is a decimal.
std::optional<std::string> PlainDecimal(absl::string_view word) {
  const bool is_negative = absl::ConsumePrefix(&word, "-");
  int exponent = 0;
  if (const std::size_t e = word.find_first_of("eE"); e != word.npos) {
    // Without a point or a sign in it, "1e3" is as likely to be hexadecimal.
    if (word.find_first_of(".+-") == word.npos) return std::nullopt;
    if (!absl::SimpleAtoi(word.substr(e + 1), &exponent) || exponent < -kLargestExponent ||
        exponent > kLargestExponent)
      return std::nullopt;
    word = word.substr(0, e);
  }
  const std::size_t whole = std::min(word.find('.'), word.size());
  std::string digits = std::string(word).erase(whole, 1);
  if (digits.empty() || !std::ranges::all_of(digits, absl::ascii_isdigit) ||
      (whole > 1 && word[0] == '0'))
    return std::nullopt;

  const std::string padding(1 + std::abs(exponent), '0');
  digits = (padding + digits + padding).insert(padding.size() + whole + exponent, ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.find('.') - 1));
  if (digits.ends_with('.')) digits.pop_back();
  return is_negative && digits != "0" ? '-' + digits : digits;
}

template <class HashWord>
std::string HashEachWord(std::string_view text, HashWord hash_word) {
  std::uint64_t hash = 0;
  for (const absl::string_view word : WordsIn(text)) hash = Mix(hash) ^ hash_word(word);
  return absl::StrFormat("%016x", hash);
}

}  // namespace

std::string HashOfWords(std::string_view text) {
  return HashEachWord(text, [](absl::string_view word) { return Hash(word); });
}

std::string HashOfAnswer(std::string_view text) {
  return HashEachWord(text, [](absl::string_view word) {
    const bool is_plain = word != "-0" && std::ranges::none_of(word, [](char c) {
                            return c == '.' || c == 'e' || c == 'E';
                          });
    const std::optional<std::string> decimal = is_plain ? std::nullopt : PlainDecimal(word);
    return decimal ? Hash(*decimal) : Hash(word);
  });
}

bool AnswersAreNear(std::string_view one, std::string_view other, double tolerance) {
  using Words = std::vector<absl::string_view>;
  return std::ranges::equal(
      Words(WordsIn(one)), Words(WordsIn(other)), [&](absl::string_view a, absl::string_view b) {
        double x = 0;
        double y = 0;
        return a == b || (PlainDecimal(a) && PlainDecimal(b) && absl::SimpleAtod(a, &x) &&
                          absl::SimpleAtod(b, &y) && std::isfinite(x - y) &&
                          std::abs(x - y) <= tolerance * std::max({1.0, std::abs(x), std::abs(y)}));
      });
}

}  // namespace ladder::bench
