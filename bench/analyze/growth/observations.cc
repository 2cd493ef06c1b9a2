#include "bench/analyze/growth/observations.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostSizes = 40;
constexpr double kFewestTicks = 8;
constexpr std::size_t kFewestGoodTimes = 6;
constexpr std::size_t kFewestKept = 4;
constexpr double kNarrowestKept = 6;   // The largest size over the least.
constexpr double kLeastOutlier = 0.2;  // In log space, as is all below.
constexpr double kOutlierBends = 4;
constexpr double kLeastJump = 0.05;
// Before a jump, the curve strays by no more than this share of it; after it, this share, since a
// new path has overheads of its own to outgrow.
constexpr double kStrayBeforeJump = 0.2;
constexpr double kStrayAfterJump = 0.5;
constexpr double kSmallestSwitch = 32;  // Below this size, all is special cases.

// A coarse clock shows itself by times that are all multiples of the least, with zeros, equal
// times or more multiples than chance would give.
std::optional<double> TickOf(const std::vector<Observation>& times) {
  double tick = HUGE_VAL;
  for (const Observation& time : times) tick = time.value > 0 ? std::min(tick, time.value) : tick;
  if (std::ranges::all_of(times, [&](const Observation& time) { return time.value == tick; }))
    return std::nullopt;
  const auto are_multiples = [&](double most_ticks) {
    return std::ranges::all_of(times, [&](const Observation& time) {
      return time.value >= most_ticks * tick ||
             std::abs(std::remainder(time.value / tick, 1)) < 0.02;
    });
  };
  const auto lowest =
      std::ranges::count_if(times, [&](const Observation& time) { return time.value <= tick; });
  return are_multiples(lowest > 1 ? kFewestTicks : HUGE_VAL) ? std::optional(tick) : std::nullopt;
}

// Neighbours with the same reading are one point. Else each tick would look like a level stretch.
std::vector<Observation> WithRunsJoined(const std::vector<Observation>& times) {
  std::vector<Observation> joined;
  for (auto first = times.begin(); first != times.end();) {
    const auto end = std::find_if(
        first, times.end(), [&](const Observation& time) { return time.value != first->value; });
    joined.push_back({std::midpoint(first->size, end[-1].size), first->value});
    first = end;
  }
  return joined;
}

double Bend(const std::vector<Observation>& times, std::size_t i) {
  const Observation& before = times[i - 1];
  const Observation& after = times[i + 1];
  const double share = std::log(times[i].size / before.size) / std::log(after.size / before.size);
  return std::log(times[i].value / before.value) - share * std::log(after.value / before.value);
}

// The largest bend among the two points from `first` on, as far as they have neighbours.
double BendNear(const std::vector<Observation>& times, std::size_t first) {
  double most = 0;
  for (std::size_t i = std::max<std::size_t>(1, first); i < first + 2 && i + 1 < times.size();
       ++i) {
    most = std::max(most, std::abs(Bend(times, i)));
  }
  return most;
}

// How far the step up to counts[i] is from what the slope of the step up to counts[like] foretells.
double Surprise(const std::vector<Observation>& counts, std::size_t i, std::size_t like) {
  const auto rise = [&](std::size_t k) { return std::log(counts[k].value / counts[k - 1].value); };
  const auto run = [&](std::size_t k) { return std::log(counts[k].size / counts[k - 1].size); };
  return rise(i) - rise(like) / run(like) * run(i);
}

bool IsSwitch(const std::vector<Observation>& counts, std::size_t i) {
  const double jump = Surprise(counts, i, i - 1);
  const auto strays = [&](std::size_t k, double share) {
    return std::abs(Surprise(counts, k, k - 1)) > share * std::abs(jump);
  };
  if (std::abs(jump) < kLeastJump || counts[i].size < kSmallestSwitch) return false;
  if (strays(i - 1, kStrayBeforeJump) || strays(i - 2, kStrayBeforeJump)) return false;
  for (std::size_t k = i + 2; k < counts.size(); ++k) {
    if (strays(k, kStrayAfterJump)) return false;
  }
  // A container that doubles its room jumps again and again. One earlier switch strays twice.
  int earlier = 0;
  for (std::size_t k = 2; k < i; ++k)
    earlier += counts[k].size >= kSmallestSwitch && strays(k, kStrayAfterJump) ? 1 : 0;
  return earlier <= 2;
}

}  // namespace

std::vector<Observation> BySize(std::vector<Observation> observations) {
  std::map<double, std::vector<double>> values;
  for (const auto& [size, value] : observations) {
    if (size >= 1) values[size].push_back(value);
  }
  observations.clear();
  for (const auto& [size, repeats] : values) observations.push_back({size, Median(repeats)});
  if (observations.size() <= kMostSizes) return observations;

  // Values rise with size, so the median of a bin belongs to about its median size.
  const double width = std::log(observations.back().size / observations.front().size) / kMostSizes;
  std::map<long, std::pair<std::vector<double>, std::vector<double>>> bins;
  for (const auto& [size, value] : observations) {
    auto& [sizes, in_bin] = bins[std::lround(std::log(size / observations.front().size) / width)];
    sizes.push_back(size);
    in_bin.push_back(value);
  }
  observations.clear();
  for (auto& [number, bin] : bins) {
    std::ranges::sort(bin.second);
    const std::size_t middle = bin.first.size() / 2;
    observations.push_back({bin.first[middle], bin.second[middle]});
  }
  return observations;
}

std::vector<Observation> WithoutCoarseTicks(std::vector<Observation> times) {
  const std::optional<double> tick = TickOf(times);
  std::erase_if(times, [](const Observation& time) { return time.value <= 0; });
  if (!tick) return times;
  times = WithRunsJoined(times);
  const auto is_few = [&](const Observation& time) { return time.value < kFewestTicks * *tick; };
  // Where growth is slow, rough times over a wide range tell more than the few good ones.
  const std::size_t good = times.size() - std::ranges::count_if(times, is_few);
  const std::size_t kept =
      std::max(kFewestKept, good >= kFewestGoodTimes ? 0 : times.size() * 2 / 3);
  while (times.size() > kept && is_few(times[0]) &&
         times.back().size >= kNarrowestKept * times[1].size)
    times.erase(times.begin());
  return times;
}

std::vector<Observation> AboveStartup(const std::vector<Observation>& points) {
  constexpr double kWellAbove = 1.5;
  const double least = std::ranges::min(points, {}, &Observation::value).value;
  std::vector<Observation> above;
  for (auto point = points.rbegin(); point != points.rend() && point->value > kWellAbove * least;
       ++point)
    above.insert(above.begin(), {point->size, point->value - least});
  return above;
}

std::vector<Observation> WithoutOutliers(std::vector<Observation> times) {
  // The first has no neighbour before it, but should not take longer than a larger one.
  if (times.size() > kFewestGoodTimes && std::log(times[0].value / times[1].value) > kLeastOutlier)
    times.erase(times.begin());
  for (std::size_t allowed = times.size() / 5; allowed > 0; --allowed) {
    std::vector<double> bends;
    for (std::size_t i = 1; i + 1 < times.size(); ++i) bends.push_back(std::abs(Bend(times, i)));
    const auto worst = std::ranges::max_element(bends);
    if (*worst < std::max(kLeastOutlier, kOutlierBends * Quantile(bends, 0.25))) break;
    // At a step, the bend only moves to a neighbour.
    const std::size_t place = worst - bends.begin() + 1;
    std::vector<Observation> rest = times;
    rest.erase(rest.begin() + place);
    if (BendNear(rest, place - 1) > *worst / 2) break;
    times = std::move(rest);
  }
  return times;
}

std::optional<std::size_t> LastSwitch(const std::vector<Observation>& counts) {
  constexpr std::size_t kFewestAround = 4;
  constexpr double kWideRangeAfter = 8;
  if (std::ranges::any_of(counts, [](const Observation& count) { return count.value <= 0; }))
    return std::nullopt;
  for (std::size_t i = counts.size(); i-- > 1;) {
    // A count that halves needs no smooth curve to show it up.
    const bool halves = counts[i].value < counts[i - 1].value / 2 &&
                        counts.size() - i >= kFewestAround &&
                        counts.back().size >= kWideRangeAfter * counts[i].size;
    if (halves || (i >= kFewestAround && IsSwitch(counts, i))) return i;
  }
  return std::nullopt;
}

}  // namespace ladder::bench
