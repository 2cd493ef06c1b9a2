#include "bench/analyze/infer/sized_names.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include <absl/strings/ascii.h>

namespace ladder::bench {
namespace {

struct NumberInName {
  std::string pattern;
  std::int64_t value = 0;
  bool follows_letter = false;  // As in "int32" and "sha256".
};

// Old versions of Google Benchmark wrote 4096 as "4k". That is near enough for a fit.
std::optional<std::int64_t> MultipleNamed(const std::string& suffix) {
  static const std::map<std::string, int> shifts = {
      {"", 0},   {"B", 0},   {"k", 10},   {"K", 10}, {"KB", 10}, {"kB", 10}, {"KiB", 10},
      {"M", 20}, {"MB", 20}, {"MiB", 20}, {"G", 30}, {"GB", 30}, {"GiB", 30}};
  return shifts.contains(suffix) ? std::optional(std::int64_t{1} << shifts.at(suffix))
                                 : std::nullopt;
}

std::vector<NumberInName> NumbersIn(const std::string& name) {
  constexpr std::size_t kMostNumbers = 16;
  std::vector<NumberInName> numbers;
  const auto is_digit = [&](std::size_t i) {
    return i < name.size() && absl::ascii_isdigit(name[i]);
  };
  for (std::size_t first = 0, end = 0; first < name.size() && numbers.size() < kMostNumbers;
       first = std::max(first + 1, end)) {
    if (!is_digit(first)) continue;
    for (end = first; is_digit(end);) ++end;
    const std::size_t digits = end - first;
    while (end < name.size() && absl::ascii_isalpha(name[end])) ++end;
    const char before = first > 0 ? name[first - 1] : ' ';
    const bool is_fraction = (before == '.' && first > 1 && is_digit(first - 2)) ||
                             (name[end] == '.' && is_digit(end + 1));
    const std::optional<std::int64_t> multiple =
        MultipleNamed(name.substr(first + digits, end - first - digits));
    // After a colon it is a setting, or a label.
    if (before == ':' || before == '#' || is_fraction || !multiple ||
        digits > (*multiple > 1 ? 9 : 18))
      continue;
    numbers.push_back({name.substr(0, first) + 'n' + name.substr(end),
                       std::stoll(name.substr(first, digits)) * *multiple,
                       absl::ascii_isalpha(before)});
  }
  return numbers;
}

struct NamedSizes {
  std::map<std::int64_t, std::size_t> cases{};  // By their number.
  bool follows_letter = false;

  // Versions and variants are numbered 1, 2, 3, and widths of types end at 128.
  bool AreSizes() const {
    return cases.size() >= (follows_letter ? 4 : 3) &&
           cases.rbegin()->first > (follows_letter ? 512 : 1 + std::ssize(cases));
  }
};

}  // namespace

std::vector<Series> TakeSeriesSizedByName(std::vector<Series>& cases) {
  std::map<std::string, NamedSizes> patterns;
  std::vector<std::string> order;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    for (const NumberInName& number : NumbersIn(cases[i].id.approach)) {
      const auto [entry, is_new] = patterns.try_emplace(number.pattern);
      if (is_new) order.push_back(number.pattern);
      entry->second.cases.emplace(number.value, i);
      entry->second.follows_letter = number.follows_letter;
    }
  }
  std::vector<Series> found;
  std::set<const Series*> taken;
  for (const std::string& pattern : order) {
    if (!patterns[pattern].AreSizes()) continue;
    Series series{.id = {.approach = pattern}};
    for (const auto& [size, index] : patterns[pattern].cases) {
      const Series& one = cases[index];
      for (const Point& point : one.points) series.points.emplace_back(point).at = {size};
      for (const Stop& stop : one.stops) series.stops.emplace_back(stop).at = {size};
      series.without_unit.insert(one.without_unit.begin(), one.without_unit.end());
      series.starts_process = one.starts_process;
      taken.insert(&one);
    }
    found.push_back(std::move(series));
  }
  std::vector<Series> rest;
  for (Series& one : cases) {
    if (!taken.contains(&one)) rest.push_back(std::move(one));
  }
  cases = std::move(rest);
  return found;
}

}  // namespace ladder::bench
