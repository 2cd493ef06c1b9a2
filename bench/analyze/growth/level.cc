#include "bench/analyze/growth/level.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <span>

#include "bench/analyze/growth/observations.h"
#include "ladder/claim.h"

namespace ladder::bench {
namespace {

constexpr double kWideRange = 8;
constexpr double kMallocFrameBytes = 256;

// Whether a count is all but the same over the upper half of the sizes, or over a wide range at the
// top. A stack may take one small step in that half, when malloc first goes to the kernel.
bool HasLevelledOff(const std::vector<Observation>& counts, bool is_stack) {
  const auto level = std::ranges::find(counts, counts.back().value, &Observation::value);
  const auto is_level = [&](const Observation& count) { return count.value == level->value; };
  if (counts.end() - level >= static_cast<int>(kFewestSizes) &&
      counts.back().size >= kWideRange * level->size && std::all_of(level, counts.end(), is_level))
    return true;
  std::set<double> levels;
  for (std::size_t i = (counts.size() - 1) / 2; i < counts.size(); ++i)
    levels.insert(counts[i].value);
  const double rise = *levels.rbegin() - *levels.begin();
  return rise <= 0.01 * *levels.begin() ||
         (is_stack && levels.size() == 2 && rise <= kMallocFrameBytes);
}

// Whether a stack, over a wide range at the top, only goes between two depths that it had before:
// those of a shortcut and of the long way.
bool OnlyTakesOldPaths(const std::vector<Observation>& stacks) {
  auto first = stacks.end() - kFewestSizes;
  while (first != stacks.begin() && first->size * kWideRange > stacks.back().size) --first;
  std::set<double> depths;
  for (const Observation& stack : std::span(first, stacks.end())) depths.insert(stack.value);
  const auto is_old = [&](double depth) {
    return std::ranges::count(stacks.begin(), first, depth, &Observation::value) > 0;
  };
  return depths.size() <= 2 && std::ranges::all_of(depths, is_old);
}

// Whether a count that is a mean over random items only wavers at the top: over a wide range, by
// far less than a logarithm would rise, and not always upwards.
bool OnlyWavers(const std::vector<Observation>& counts) {
  const Observation& top = counts.back();
  const auto first = std::ranges::find_if(
      counts, [&](const Observation& count) { return count.size * 2 * kWideRange >= top.size; });
  const std::span last(first, counts.end());
  const auto [least, most] = std::ranges::minmax(last, {}, &Observation::value);
  const Growth logarithm{.log_power = 1};
  return last.size() >= kFewestSizes && first->size * kWideRange <= top.size &&
         !std::ranges::is_sorted(last, {}, &Observation::value) &&
         4 * std::log(most.value / least.value) <
             logarithm.LogAt(top.size) - logarithm.LogAt(first->size);
}

}  // namespace

bool IsLevel(const std::vector<Observation>& counts, Metric metric) {
  const bool is_stack = metric == Metric::kStack;
  return HasLevelledOff(counts, is_stack) || OnlyWavers(counts) ||
         (is_stack && OnlyTakesOldPaths(counts));
}

}  // namespace ladder::bench
