#include "bench/analyze/worst/name_pattern.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <numeric>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/support/units.h"

namespace ladder::bench {
namespace {

using FlatSpan = std::span<const std::int64_t>;

// Fewer values than this have every pattern by chance.
constexpr std::size_t kFewestToName = 8;

std::uint64_t Apart(std::int64_t a, std::int64_t b) {
  return static_cast<std::uint64_t>(std::max(a, b)) - static_cast<std::uint64_t>(std::min(a, b));
}

// How many values from the start keep to one direction.
std::size_t RunLength(FlatSpan values) {
  return std::max(std::ranges::is_sorted_until(values),
                  std::ranges::is_sorted_until(values, std::greater())) -
         values.begin();
}

std::string NameRun(FlatSpan run, bool with_steps) {
  if (run.front() == run.back()) return "all equal";
  const std::string direction = run.front() < run.back() ? "ascending" : "descending";
  const std::uint64_t step = Apart(run[0], run[1]);
  const auto differs = [&](std::int64_t a, std::int64_t b) { return Apart(a, b) != step; };
  const bool is_even = std::ranges::adjacent_find(run, differs) == run.end();
  return with_steps && is_even && step > 2 && step <= INT64_MAX
             ? direction + " in steps of " + FormatCount(static_cast<std::int64_t>(step))
             : direction;
}

std::string NameRuns(FlatSpan values, bool are_whole) {
  if (RunLength(values) == values.size()) {
    const std::size_t firsts = std::ranges::count(values, values.front());
    if (firsts == values.size() - 1) return "all equal but for the last";
    if (values[1] == values.back() && firsts == 1) return "all equal but for the first";
    return NameRun(values, are_whole);
  }
  const std::size_t first = RunLength(values);
  if (first == values.size() - 1)
    return NameRun(values.first(first), are_whole) + " but for the last";
  if (RunLength(values.subspan(1)) == values.size() - 1)
    return NameRun(values.subspan(1), are_whole) + " but for the first";
  const FlatSpan rest = values.subspan(first);
  if (RunLength(rest) < rest.size()) return "";
  const std::string one = NameRun(values.first(first), false);
  const std::string other = NameRun(rest, false);
  if (one == other) return "two " + one + " runs";
  return one + ", then " + other +
         (one == "ascending" && other == "descending" ? " (an organ pipe)" : "");
}

std::string NameRepeats(FlatSpan values) {
  constexpr std::size_t kLongestPeriod = 1024;
  for (std::size_t period = 2; period <= std::min(values.size() / 2, kLongestPeriod); ++period) {
    if (std::ranges::equal(values.subspan(period), values.first(values.size() - period)))
      return "the same " + FormatCount(period) + " values over and over";
  }
  return "";
}

std::string NameInterleaved(FlatSpan values) {
  std::array<std::vector<std::int64_t>, 2> halves;
  for (std::size_t i = 0; i < values.size(); ++i) halves[i % 2].push_back(values[i]);
  for (const std::vector<std::int64_t>& half : halves) {
    if (RunLength(half) < half.size()) return "";
  }
  const std::string one = NameRun(halves[0], false);
  const std::string other = NameRun(halves[1], false);
  return one == other ? "two " + one + " runs, interleaved"
                      : one + " and " + other + ", interleaved";
}

// Values that rise by one step and fall by another are a ramp that goes round a modulus.
std::string NameWrappedRamp(FlatSpan values, bool are_whole) {
  std::array<std::set<std::uint64_t>, 2> steps;  // Down, and up.
  for (std::size_t i = 1; i < values.size(); ++i)
    steps[values[i] >= values[i - 1]].insert(Apart(values[i], values[i - 1]));
  if (!are_whole || steps[0].size() != 1 || steps[1].size() != 1) return "";
  const std::uint64_t up = *steps[1].begin();
  if (up <= 2 || up > INT64_MAX || *steps[0].begin() <= 2) return "";
  return "in steps of " + FormatCount(static_cast<std::int64_t>(up)) + ", wrapping round";
}

std::string NameManyRuns(FlatSpan values) {
  constexpr std::size_t kShortestRun = 8;
  std::size_t rises = 0;
  std::size_t falls = 0;
  for (std::size_t i = 1; i < values.size(); ++i) {
    rises += values[i] > values[i - 1];
    falls += values[i] < values[i - 1];
  }
  if (std::min(rises, falls) * kShortestRun > rises + falls) return "";
  return absl::StrCat(FormatCount(std::min(rises, falls) + 1),
                      rises > falls ? " ascending" : " descending", " runs");
}

std::string NameSet(FlatSpan values, bool are_whole) {
  constexpr std::uint64_t kLeastModulus = 16;
  const std::set<std::int64_t> distinct(values.begin(), values.end());
  if (are_whole && distinct.size() * distinct.size() <= values.size())
    return "only " + FormatCount(std::ssize(distinct)) + " different values";
  std::uint64_t modulus = 0;
  for (const std::int64_t value : distinct) modulus = std::gcd(modulus, Apart(value, values[0]));
  if (!are_whole || modulus < kLeastModulus || modulus > INT64_MAX) return "";
  return "all equal modulo " + FormatCount(static_cast<std::int64_t>(modulus));
}

// For each inner list, its place among them in the order of a dictionary.
std::vector<std::int64_t> RanksOfRows(FlatSpan values, FlatSpan lengths) {
  std::vector<std::vector<std::int64_t>> rows;
  for (const std::int64_t length : lengths) {
    rows.emplace_back(values.begin(), values.begin() + length);
    values = values.subspan(length);
  }
  std::vector<std::vector<std::int64_t>> sorted = rows;
  std::ranges::sort(sorted);
  std::vector<std::int64_t> ranks;
  ranks.reserve(rows.size());
  for (const auto& row : rows)
    ranks.push_back(std::ranges::lower_bound(sorted, row) - sorted.begin());
  return ranks;
}

}  // namespace

std::string NamePattern(FlatSpan values, bool are_whole) {
  if (values.size() < kFewestToName) return "";
  for (const std::string& name :
       {NameRuns(values, are_whole), NameRepeats(values), NameInterleaved(values),
        NameWrappedRamp(values, are_whole), NameSet(values, are_whole), NameManyRuns(values)}) {
    if (!name.empty()) return name;
  }
  return "";
}

std::string NamePattern(const FlatValue& input, const std::vector<FlatPart>& parts) {
  const auto holds_values = [](const FlatPart& part) { return part.kind != FlatPart::kLength; };
  const bool has_several = std::ranges::count_if(parts, holds_values) > 1;
  std::vector<std::string> names;
  int outer = 0;
  int field = 0;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const FlatPart& part = parts[i];
    if (!part.list) std::tie(outer, field) = std::pair(outer + 1, 0);
    if (!holds_values(part) || !part.list) continue;
    ++field;
    const std::string name = parts[*part.list].list
                                 ? NamePattern(RanksOfRows(input[i], input[*part.list]), false)
                                 : NamePattern(input[i], part.kind == FlatPart::kWhole);
    const bool has_fields = field > 1 || (i + 1 < parts.size() && parts[i + 1].list);
    const std::string label = absl::StrCat(
        "part ", outer, has_fields ? absl::StrCat(".", field) : "", " (",
        Counted(std::ssize(input[i]), part.kind == FlatPart::kLetter ? "letter" : "value"), "): ");
    if (!name.empty()) names.push_back(has_several ? label + name : name);
  }
  return absl::StrJoin(names, "; ");
}

}  // namespace ladder::bench
