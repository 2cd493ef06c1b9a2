#include "ladder/formula.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <tuple>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace ladder {
namespace {

using Words = std::vector<std::string>;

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

// Multiplies `growth` by the factor in `name` that `words` start with. Returns how many words that
// is, or 0 if they start with no such factor.
std::size_t MultiplyBy(std::span<const std::string> words, const std::string& name,
                       Growth& growth) {
  const std::string& word = words[0];
  if (word == "/" && words.size() > 1) {
    const auto power = words[1] == name ? 1 : NumberBetween(name + '^', words[1], "");
    growth.power -= power.value_or(0);
    return power ? 2 : 0;
  }
  if (words.size() > 1 && words[1] == name) {
    const std::optional<double> logs = word == "log" ? 1 : NumberBetween("log^", word, "");
    if (word == "sqrt") {
      growth.power += 0.5;
      return 2;
    }
    if (logs && *logs >= 1 && *logs == std::floor(*logs)) {
      growth.log_power += static_cast<int>(*logs);
      return 2;
    }
  }
  if (word == name) {
    growth.power += 1;
  } else if (word == name + '!' && !growth.factorial) {
    growth.factorial = true;
  } else if (const auto power = NumberBetween(name + '^', word, "")) {
    growth.power += *power;
  } else if (const auto base = NumberBetween("", word, '^' + name); base && *base > 1) {
    growth.base *= *base;
  } else {
    return 0;
  }
  return 1;
}

std::string WhyNoFactor(const std::string& word, const std::string& claim, const Words& names) {
  std::string why = absl::StrCat("\"", word, "\" in the claim \"", claim,
                                 "\" is not one of n, n^p, sqrt n, log n, log^k n, b^n and n!");
  if (names != Words{"n"}) absl::StrAppend(&why, ", where n is ", absl::StrJoin(names, " or "));
  if (word.find_first_of("()") != std::string::npos) return why + ". Write it without brackets";
  if (word.find_first_not_of("0123456789./") == std::string::npos)
    return why + ". A claim has no constant factors";
  const bool is_name = std::ranges::all_of(word, absl::ascii_isalpha) && word != "log";
  return is_name ? why + ". A further parameter is named in the problem's .parameters" : why;
}

Formula::Product ParseProduct(const std::string& text, const std::string& claim,
                              const Words& names) {
  const Words words =
      absl::StrSplit(absl::StrReplaceAll(text, {{"/", " / "}}), ' ', absl::SkipEmpty());
  if (words.empty())
    throw std::invalid_argument("the claim is missing; write one like \"n log n\"");
  Formula::Product product(names.size());
  const bool opens_with_one = words[0] == "1" && (words.size() == 1 || words[1] == "/");
  for (std::size_t next = opens_with_one ? 1 : 0; next < words.size();) {
    std::size_t taken = 0;
    for (std::size_t i = 0; i < names.size() && taken == 0; ++i)
      taken = MultiplyBy(std::span(words).subspan(next), names[i], product[i]);
    if (taken == 0) throw std::invalid_argument(WhyNoFactor(words[next], claim, names));
    next += taken;
    for (const Growth& growth : product) {
      if (std::max({std::abs(growth.power), growth.base, 1.0 * growth.log_power}) <= kLargestNumber)
        continue;
      throw std::invalid_argument(absl::StrCat(
          "the claim \"", claim, "\" comes to a base or a power past ", kLargestNumber));
    }
  }
  return product;
}

// Powers come first, then logarithms and exponentials; and what divides comes last.
std::string Spelling(const Formula::Product& product, const Words& names) {
  Words powers;
  Words logs;
  Words exponentials;
  std::string divisors;
  for (std::size_t i = 0; i < product.size(); ++i) {
    const auto& [power, log_power, base, factorial] = product[i];
    const std::string& name = names[i];
    if (power == 1 || power == 0.5) {
      powers.push_back(power == 1 ? name : "sqrt " + name);
    } else if (power == -1 && product.size() > 1) {
      divisors += " / " + name;
    } else if (power != 0) {
      powers.push_back(absl::StrCat(name, "^", Digits(power)));
    }
    if (log_power == 1) logs.push_back("log " + name);
    if (log_power > 1) logs.push_back(absl::StrCat("log^", log_power, " ", name));
    if (base != 1) exponentials.push_back(Digits(base) + '^' + name);
    if (factorial) exponentials.push_back(name + '!');
  }
  for (const Words* more : {&logs, &exponentials})
    powers.insert(powers.end(), more->begin(), more->end());
  return (powers.empty() ? "1" : absl::StrJoin(powers, " ")) + divisors;
}

std::optional<Growth> ProductAlong(const Formula::Product& product, std::span<const Pace> paces) {
  Growth whole;
  for (std::size_t i = 0; i < product.size(); ++i) {
    const Growth& factor = product[i];
    const auto& [power, share] = paces[i];
    if (power == 0) continue;
    if (factor.IsExponential() && (power != 1 || !share)) return std::nullopt;
    if (factor.factorial && (whole.factorial || share != 1)) return std::nullopt;
    whole.power += factor.power * power;
    whole.log_power += factor.log_power;
    whole.base *= std::pow(factor.base, share.value_or(1));
    whole.factorial |= factor.factorial;
  }
  return whole;
}

}  // namespace

double Formula::LogAt(std::span<const std::int64_t> arguments) const {
  double sum = -HUGE_VAL;
  for (const Product& product : terms) {
    double term = 0;
    for (std::size_t i = 0; i < product.size(); ++i)
      term += product[i].LogAt(std::max(1.0, 1.0 * arguments[std::min(i, arguments.size() - 1)]));
    sum = std::max(sum, term) + std::log1p(std::exp(-std::abs(sum - term)));
  }
  return sum;
}

std::optional<std::vector<Growth>> Formula::TermsAlong(std::span<const Pace> paces) const {
  if (paces.size() < parameters.size()) return std::nullopt;
  std::vector<Growth> growths;
  for (const Product& product : terms) {
    const std::optional<Growth> growth = ProductAlong(product, paces);
    if (!growth) return std::nullopt;
    growths.push_back(*growth);
  }
  return growths;
}

std::optional<Claim> Formula::Along(std::span<const Pace> paces) const {
  const std::optional<std::vector<Growth>> growths = TermsAlong(paces);
  if (!growths) return std::nullopt;
  const auto rank = [](const Growth& growth) {
    return std::tuple(growth.factorial, growth.base, growth.power, growth.log_power);
  };
  return Claim{.growth = std::ranges::max(*growths, {}, rank), .upper_bound = upper_bound};
}

Formula ParseFormula(std::string_view text, const std::vector<std::string>& parameters) {
  Formula formula;
  formula.parameters = parameters;
  formula.upper_bound = text.starts_with("<=");
  formula.terms.clear();
  const std::string claim(text);
  const Words terms = absl::StrSplit(claim.substr(formula.upper_bound ? 2 : 0), '+');
  for (const std::string& term : terms)
    formula.terms.push_back(ParseProduct(term, claim, parameters));
  return formula;
}

std::string ToString(const Formula& formula) {
  const auto append = [&](std::string* out, const Formula::Product& product) {
    *out += Spelling(product, formula.parameters);
  };
  return (formula.upper_bound ? "<= " : "") + absl::StrJoin(formula.terms, " + ", append);
}

std::string ToString(const Growth& growth, const std::string& parameter) {
  return Spelling({growth}, {parameter});
}

std::vector<Pace> ParseTies(std::string_view text, const std::vector<std::string>& parameters) {
  std::vector<Pace> paces(parameters.size());
  paces[0] = {.power = 1, .share = 1};
  for (const Words ties = absl::StrSplit(std::string(text), ',', absl::SkipWhitespace());
       const std::string& tie : ties) {
    const Words sides = absl::StrSplit(tie, '~');
    const auto tied =
        std::find(parameters.begin() + 1, parameters.end(), absl::StripAsciiWhitespace(sides[0]));
    const Growth growth =
        sides.size() == 2 ? ParseProduct(sides[1], tie, {parameters[0]})[0] : Growth{.power = -1};
    if (tied == parameters.end() || growth != Growth{.power = std::abs(growth.power)}) {
      throw std::invalid_argument(absl::StrCat("\"", tie,
                                               "\" does not tie a later parameter to a power of ",
                                               parameters[0], ", as \"k ~ n\" does"));
    }
    paces[tied - parameters.begin()].power = growth.power;
  }
  return paces;
}

}  // namespace ladder
