#include "bench/analyze/ranking.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>

#include "bench/analyze/series.h"
#include "bench/analyze/spread.h"
#include "bench/results/results.h"

namespace ladder::bench {
namespace {

// A frame or two of stack is the compiler's doing, not the approach's.
constexpr double kTiedBytes = 256;
constexpr double kTiedShareOfBytes = 0.01;

using Entrants = std::vector<const Series*>;

Entrants EntrantsAt(const Race& race, std::int64_t size) {
  Entrants entrants;
  for (const Series& series : race.series) {
    if (!series.HasFault() && series.At(size) != nullptr) entrants.push_back(&series);
  }
  return entrants;
}

Entrants Fastest(Entrants entrants, std::int64_t size) {
  const auto time = [&](const Series* series) { return SpreadOf(series->At(size)->samples); };
  std::ranges::stable_sort(entrants, {}, [&](const Series* series) { return time(series).median; });
  const double limit = time(entrants.front()).high;
  std::erase_if(entrants, [&](const Series* series) { return time(series).low > limit; });
  return entrants;
}

Entrants Leanest(Entrants entrants, std::int64_t size) {
  std::erase_if(entrants, [&](const Series* series) { return !series->At(size)->memory.Total(); });
  if (entrants.empty()) return entrants;
  const auto bytes = [&](const Series* series) { return *series->At(size)->memory.Total(); };
  std::ranges::stable_sort(entrants, {}, bytes);
  const double least = bytes(entrants.front());
  const double limit = least + std::max(kTiedBytes, least * kTiedShareOfBytes);
  std::erase_if(entrants, [&](const Series* series) { return bytes(series) > limit; });
  return entrants;
}

// A size says nothing of who wins if the leader below it missed it only for want of budget, or
// because its grid is thinner.
bool LacksItsLeader(const Race& race, std::int64_t size) {
  return std::ranges::any_of(race.series, [&](const Series& series) {
    const auto next = std::ranges::lower_bound(
        series.measurements, size, {}, [](const Measurement* taken) { return taken->id.size; });
    const bool could_go_on =
        next != series.measurements.end() || (series.stop && series.stop->detail == kBudgetRanOut);
    if (next == series.measurements.begin() || series.At(size) || !could_go_on) return false;
    const std::int64_t last = next[-1]->id.size;
    const Entrants rivals = EntrantsAt(race, last);
    return rivals.size() > 1 && Fastest(rivals, last).front() == &series;
  });
}

std::vector<std::int64_t> SizesWithEntrants(const Race& race, int least) {
  std::vector<std::int64_t> sizes = race.Sizes();
  std::erase_if(sizes, [&](std::int64_t size) {
    return std::ssize(EntrantsAt(race, size)) < least || LacksItsLeader(race, size);
  });
  return sizes;
}

}  // namespace

Ranking RankAt(const Race& race, std::int64_t size) {
  const Entrants entrants = EntrantsAt(race, size);
  if (entrants.empty()) return {.size = size};
  return {.size = size,
          .entrants = static_cast<int>(entrants.size()),
          .fastest = Fastest(entrants, size),
          .leanest = Leanest(entrants, size)};
}

std::optional<std::int64_t> TellingSize(const Race& race) {
  const std::int64_t usual = race.problem->usual_limit;
  if (!EntrantsAt(race, usual).empty() && !LacksItsLeader(race, usual)) return usual;
  const auto distance = [&](std::int64_t size) {
    return std::abs(std::log1p(size) - std::log1p(usual));
  };
  for (const int least : {2, 1, 0}) {
    const std::vector<std::int64_t> sizes = SizesWithEntrants(race, least);
    if (!sizes.empty()) return std::ranges::min(sizes, {}, distance);
  }
  return std::nullopt;
}

std::optional<std::int64_t> LargestSharedSize(const Race& race) {
  const std::vector<std::int64_t> sizes = SizesWithEntrants(race, 2);
  if (sizes.empty()) return std::nullopt;
  return sizes.back();
}

const Series* Pick(const Race& race) {
  const std::optional<std::int64_t> size = TellingSize(race);
  if (!size) return nullptr;
  const Entrants fastest = RankAt(race, *size).fastest;
  if (fastest.empty()) return nullptr;
  // All point into race.series, where the lowest rung comes first.
  const Entrants leanest = Leanest(fastest, *size);
  return std::ranges::min(leanest.empty() ? fastest : leanest);
}

std::optional<Speedup> SpeedupOver(const Series& baseline, const Series& contender) {
  std::optional<Speedup> speedup;
  for (const Measurement* before : baseline.measurements) {
    const Measurement* after = contender.At(before->id.size);
    if (after == nullptr) continue;
    const double factor = SpreadOf(before->samples).median / SpreadOf(after->samples).median;
    if (std::isfinite(factor) && factor > 0) speedup = {.size = before->id.size, .factor = factor};
  }
  return speedup;
}

}  // namespace ladder::bench
