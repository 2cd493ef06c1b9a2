#include "bench/support/units.h"

#include <array>
#include <cmath>
#include <span>

#include <absl/strings/str_format.h>

namespace ladder::bench {
namespace {

struct Unit {
  const char* name;
  double size;
};

// Uses the largest unit in which `value` rounds to 1 or more.
std::string InUnits(double value, std::span<const Unit> units) {
  Unit unit = units.front();
  for (const Unit& larger : units) {
    if (value >= larger.size * 0.9995) unit = larger;
  }
  const double scaled = value / unit.size;
  if (scaled >= 1e6) return absl::StrFormat("%.1e %s", scaled, unit.name);
  const int decimals = (scaled < 99.95 ? 1 : 0) + (scaled < 9.995 ? 1 : 0);
  return absl::StrFormat("%.*f %s", decimals, scaled, unit.name);
}

}  // namespace

std::string FormatNanoseconds(double ns) {
  static constexpr std::array<Unit, 8> kUnits = {{{"ns", 1},
                                                  {"µs", 1e3},
                                                  {"ms", 1e6},
                                                  {"s", 1e9},
                                                  {"min", 60e9},
                                                  {"h", 3600e9},
                                                  {"days", 86400e9},
                                                  {"years", 365.25 * 86400e9}}};
  return InUnits(ns, kUnits);
}

std::string FormatSeconds(double seconds) { return FormatNanoseconds(seconds * 1e9); }

std::string FormatBytes(double bytes) {
  static constexpr std::array<Unit, 4> kUnits = {
      {{"KiB", 0x1p10}, {"MiB", 0x1p20}, {"GiB", 0x1p30}, {"TiB", 0x1p40}}};
  return bytes < 1023.5 ? absl::StrFormat("%.0f B", bytes) : InUnits(bytes, kUnits);
}

std::string FormatCount(std::int64_t count) {
  std::string digits = std::to_string(count);
  const int first = count < 0 ? 1 : 0;
  for (int at = static_cast<int>(digits.size()) - 3; at > first; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string RoughCount(double count) {
  static constexpr std::array kSuffixes = {"", "k", "M", "G", "T", "P", "E"};
  if (count < 99.5) return std::to_string(std::lround(count));
  const double step = std::pow(10, std::floor(std::log10(count)) - 1);
  count = std::round(count / step) * step;
  const auto thousands = static_cast<std::size_t>(std::log10(count) / 3 + 1e-9);
  return absl::StrFormat("%g%s", count / std::pow(1000, thousands), kSuffixes.at(thousands));
}

std::string FormatFactor(double factor) {
  if (factor < 9.95) return absl::StrFormat("%.1f×", factor);
  if (factor > 1e15) return absl::StrFormat("%.1e×", factor);
  const double step = std::pow(10, std::floor(std::log10(factor)) - 1);
  return FormatCount(std::llround(std::round(factor / step) * step)) + "×";
}

std::string Counted(std::int64_t count, const std::string& noun, const std::string& plural) {
  if (count == 1) return "1 " + noun;
  return FormatCount(count) + " " + (plural.empty() ? noun + "s" : plural);
}

}  // namespace ladder::bench
