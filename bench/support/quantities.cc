#include "bench/support/quantities.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <optional>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

// A long double holds every whole number up to here.
constexpr long double kLargest = 1e18;

// A number times the size of the unit that follows it, in any letter case.
std::optional<long double> ParseWithUnit(const std::string& typed,
                                         const std::map<std::string, double>& units) {
  std::string text = absl::AsciiStrToLower(absl::StripAsciiWhitespace(typed));
  std::erase(text, '_');
  long double number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const auto unit = units.find(std::string(absl::StripAsciiWhitespace(stop)));
  if (error != std::errc() || unit == units.end()) return std::nullopt;
  const long double value = number * unit->second;
  if (std::isnan(value) || value < 0 || value > kLargest) return std::nullopt;
  return value;
}

[[noreturn]] void Refuse(const std::string& text, const std::string& wanted) {
  throw UsageError(absl::StrCat("\"", text, "\" is not ", wanted));
}

}  // namespace

std::int64_t ParseCount(const std::string& text, std::int64_t least) {
  const auto count = ParseWithUnit(text, {{"", 1}, {"k", 1e3}, {"m", 1e6}, {"g", 1e9}});
  // "1.1k" is whole, although 1.1 * 1000 is not quite.
  if (!count || std::abs(*count - std::round(*count)) > 1e-6 || std::round(*count) < least) {
    Refuse(text, absl::StrCat("a whole number from ", least, " to 1e18, such as 20, 10k or 1e6"));
  }
  return std::llround(*count);
}

Arguments ParseArguments(const std::string& text) {
  const std::vector<std::string> parts =
      absl::StrSplit(absl::StrReplaceAll(text, {{"X", "x"}, {"×", "x"}}), 'x');
  if (parts.size() > 1 && std::ranges::count(parts, "") > 0)
    Refuse(text, "a number for each parameter, such as 100x5000");
  Arguments at;
  for (const std::string& part : parts) at.push_back(ParseSize(part));
  return at;
}

double ParseSeconds(const std::string& text) {
  const auto seconds = ParseWithUnit(text, {{"", 1},
                                            {"us", 1e-6},
                                            {"ms", 1e-3},
                                            {"s", 1},
                                            {"sec", 1},
                                            {"m", 60},
                                            {"min", 60},
                                            {"h", 3600}});
  if (!seconds || *seconds <= 0) Refuse(text, "a length of time, such as 250ms, 90s or 2m");
  return *seconds;
}

double ParsePercent(const std::string& text) {
  const auto share = ParseWithUnit(text, {{"%", 0.01}});
  if (!share || *share >= 1)
    Refuse(text, "a percentage below 100, with its sign, such as 2% or 0.5%");
  return *share;
}

std::int64_t ParseBytes(const std::string& text) {
  std::map<std::string, double> units = {{"", 1}, {"b", 1}};
  int power = 0;
  for (const std::string prefix : {"k", "m", "g", "t"}) {
    ++power;
    units[prefix] = units[prefix + "ib"] = std::pow(1024, power);
    units[prefix + "b"] = std::pow(1000, power);
  }
  const auto bytes = ParseWithUnit(text, units);
  if (!bytes || *bytes < 1) Refuse(text, "an amount of memory, such as 512MiB or 2GiB");
  return std::llround(*bytes);
}

}  // namespace ladder::bench
