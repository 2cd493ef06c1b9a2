#include "bench/results/formats/table/unit.h"

#include <array>
#include <cstddef>
#include <utility>

#include <absl/strings/ascii.h>

namespace ladder::bench {
namespace {

constexpr auto kUnitsByName = std::to_array<std::pair<std::string_view, NamedUnit>>({
    {" ns nsec nanos nanosec nanosecond nanoseconds nanosegundos нс ", {.scale = 1}},
    {" us µs μs usec micros microsec microsecond microseconds microsegundos mikrosekunden мкс ",
     {.scale = 1e3}},
    {" ms msec millis millisec millisecond milliseconds miliseconds milisegundos milissegundos "
     "millisekunden мс ",
     {.scale = 1e6}},
    {" s sec secs second seconds seg segundos sekunden с сек 秒 ", {.scale = 1e9}},
    {" min mins minute minutes ", {.scale = 6e10}},
    {" h hour hours ", {.scale = 3.6e12}},
    {" hz fps qps rps tps iops ", {.scale = 1e9, .is_rate = true}},
    {" b byte bytes ", {Unit::kBytes, 1}},
    {" kb ", {Unit::kBytes, 1e3}},
    {" mb ", {Unit::kBytes, 1e6}},
    {" gb ", {Unit::kBytes, 1e9}},
    {" kib ", {Unit::kBytes, 0x1p10}},
    {" mib ", {Unit::kBytes, 0x1p20}},
    {" gib ", {Unit::kBytes, 0x1p30}},
});

std::optional<NamedUnit> SimpleUnit(std::string_view word) {
  for (const auto& [names, unit] : kUnitsByName) {
    if (IsAmongWords(word, names)) return unit;
  }
  return std::nullopt;
}

// Of "ops", "Mops", "items" or "MB". Empty for "time" or "bubble", whose unit may follow a slash.
std::optional<double> ThingsIn(std::string_view word) {
  if (const std::optional<NamedUnit> unit = SimpleUnit(word))
    return unit->unit == Unit::kBytes ? std::optional(unit->scale) : std::nullopt;
  if (word.size() > 2 && IsAmongWords(word.substr(1), " op ops req flop flops items ")) {
    if (word[0] == 'k' || word[0] == 'm' || word[0] == 'g')
      return word[0] == 'k' ? 1e3 : (word[0] == 'm' ? 1e6 : 1e9);
  }
  const bool is_plural = word.ends_with('s') && !IsAmongWords(word, " temps times ");
  return is_plural || IsAmongWords(word, " 1 op req it iter msg ") ? std::optional(1.0)
                                                                   : std::nullopt;
}

}  // namespace

bool IsAmongWords(std::string_view word, std::string_view list) {
  return list.find(' ' + std::string(word) + ' ') != list.npos && word.find(' ') == word.npos;
}

std::optional<NamedUnit> UnitNamed(const std::string& word) {
  const std::string lower = absl::AsciiStrToLower(word);
  const std::size_t slash = lower.find('/');
  const std::optional<NamedUnit> first = SimpleUnit(lower.substr(0, slash));
  if (slash == lower.npos) return first;
  const std::string each = lower.substr(slash + 1);
  if (IsAmongWords(each, " op call iter ")) return first;
  const std::optional<NamedUnit> time = SimpleUnit(each);
  const std::optional<double> things = ThingsIn(lower.substr(0, slash));
  if (!time || time->unit != Unit::kNanoseconds || !things) return std::nullopt;
  return NamedUnit{.scale = time->scale / *things, .is_rate = true};
}

}  // namespace ladder::bench
