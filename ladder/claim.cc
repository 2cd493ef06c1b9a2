#include "ladder/claim.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

namespace ladder {
namespace {

constexpr double kLargestNumber = 1000;

// In full, with no exponent, so that it reads back.
std::string Digits(double number) {
  std::array<char, 400> digits{};
  return {digits.data(),
          std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed).ptr};
}

// The number between `prefix` and `suffix`, if `word` is just those three.
std::optional<double> NumberBetween(std::string_view prefix, std::string_view word,
                                    std::string_view suffix) {
  if (!word.starts_with(prefix)) return std::nullopt;
  word.remove_prefix(prefix.size());
  if (!word.ends_with(suffix)) return std::nullopt;
  word.remove_suffix(suffix.size());
  double number = 0;
  const auto [stop, error] =
      std::from_chars(word.data(), word.data() + word.size(), number, std::chars_format::fixed);
  if (error != std::errc() || stop != word.data() + word.size() ||
      !(std::abs(number) <= kLargestNumber))
    return std::nullopt;
  return number;
}

// Multiplies `growth` by a factor of one word. False if `word` is no such factor.
bool MultiplyBy(std::string_view word, Growth& growth) {
  if (word == "n") {
    growth.power += 1;
  } else if (word == "n!" && !growth.factorial) {
    growth.factorial = true;
  } else if (const auto power = NumberBetween("n^", word, "")) {
    growth.power += *power;
  } else if (const auto base = NumberBetween("", word, "^n"); base && *base > 1) {
    growth.base *= *base;
  } else {
    return false;
  }
  return true;
}

// The same for a function that is followed by "n".
bool MultiplyByFunction(std::string_view word, Growth& growth) {
  const std::optional<double> logs = word == "log" ? 1 : NumberBetween("log^", word, "");
  if (word == "sqrt") {
    growth.power += 0.5;
  } else if (logs && *logs >= 1 && *logs == std::floor(*logs)) {
    growth.log_power += static_cast<int>(*logs);
  } else {
    return false;
  }
  return true;
}

}  // namespace

double Growth::LogAt(double n) const {
  return power * std::log(n) + log_power * std::log(std::max(1.0, std::log2(n))) +
         n * std::log(base) + (factorial ? std::lgamma(n + 1) : 0);
}

Claim ParseClaim(std::string_view text) {
  Claim claim;
  claim.upper_bound = text.starts_with("<=");
  const std::string product(text.substr(claim.upper_bound ? 2 : 0));
  const std::vector<std::string> words = absl::StrSplit(product, ' ', absl::SkipEmpty());
  if (words.empty())
    throw std::invalid_argument("the claim is missing; write one like \"n log n\"");
  if (words.size() == 1 && words[0] == "1") return claim;

  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool before_n = i + 1 < words.size() && words[i + 1] == "n";
    if (before_n && MultiplyByFunction(words[i], claim.growth)) {
      ++i;
    } else if (!MultiplyBy(words[i], claim.growth)) {
      throw std::invalid_argument(
          absl::StrCat("\"", words[i], "\" in the claim \"", std::string(text),
                       "\" is not one of n, n^p, sqrt n, log n, log^k n, b^n and n!"));
    }
    if (std::max<double>({std::abs(claim.growth.power), claim.growth.base,
                          1.0 * claim.growth.log_power}) > kLargestNumber) {
      throw std::invalid_argument(absl::StrCat("the claim \"", std::string(text),
                                               "\" comes to a base or a power past ",
                                               kLargestNumber));
    }
  }
  return claim;
}

std::string ToString(const Growth& growth) {
  std::vector<std::string> factors;
  if (growth.power == 1) {
    factors.emplace_back("n");
  } else if (growth.power == 0.5) {
    factors.emplace_back("sqrt n");
  } else if (growth.power != 0) {
    factors.push_back(absl::StrCat("n^", Digits(growth.power)));
  }
  if (growth.log_power == 1) factors.emplace_back("log n");
  if (growth.log_power > 1) factors.push_back(absl::StrCat("log^", growth.log_power, " n"));
  if (growth.base != 1) factors.push_back(Digits(growth.base) + "^n");
  if (growth.factorial) factors.emplace_back("n!");
  return factors.empty() ? "1" : absl::StrJoin(factors, " ");
}

std::string ToString(const Claim& claim) {
  return (claim.upper_bound ? "<= " : "") + ToString(claim.growth);
}

}  // namespace ladder
