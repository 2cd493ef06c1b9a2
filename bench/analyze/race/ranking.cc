#include "bench/analyze/race/ranking.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "bench/analyze/race/spread.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"

namespace ladder::bench {
namespace {

// A frame or two of stack is the compiler's doing, not the approach's.
constexpr double kTiedBytes = 256;
constexpr double kTiedShareOfBytes = 0.01;

using Entrants = std::vector<const Entrant*>;

bool IsClearlyLess(std::optional<double> bytes, std::optional<double> other_bytes) {
  return bytes && other_bytes &&
         *other_bytes > *bytes + std::max(kTiedBytes, *bytes * kTiedShareOfBytes);
}

Entrants EntrantsAt(const Race& race, std::int64_t size) {
  Entrants entrants;
  for (const Entrant& series : race.entrants) {
    if (!series.HasFault() && series.At(size) && series.At(size)->values.Has(Metric::kTime))
      entrants.push_back(&series);
  }
  return entrants;
}

// At the first of the points of `one` in that range whose size `other` has too.
template <class Iterator>
bool IsBehindAtFirstShared(const Iterator& first, const Iterator& end, const Series& other) {
  const auto shared =
      std::find_if(first, end, [&](const Point& point) { return other.At(point.size()); });
  return shared != end && IsAhead(*other.At(shared->size()), *shared);
}

Entrants Fastest(Entrants entrants, std::int64_t size) {
  std::ranges::stable_sort(entrants, {},
                           [&](const Entrant* each) { return each->At(size)->time(); });
  const Entrant& first = *entrants.front();
  std::erase_if(entrants, [&](const Entrant* each) { return IsClearlyFaster(first, *each, size); });
  return entrants;
}

Entrants Leanest(Entrants entrants, std::int64_t size) {
  const auto bytes = [&](const Entrant* each) { return each->At(size)->values.Memory(); };
  std::erase_if(entrants, [&](const Entrant* each) { return !bytes(each); });
  if (entrants.empty()) return entrants;
  std::ranges::stable_sort(entrants, {}, bytes);
  const Entrant& first = *entrants.front();
  std::erase_if(entrants, [&](const Entrant* each) { return IsClearlyLeaner(first, *each, size); });
  return entrants;
}

// A size says nothing of who wins unless every rival was measured there, or is known to lose.
bool IsWholeField(const Race& race, std::int64_t size) {
  double best = HUGE_VAL;
  for (const Entrant* entrant : EntrantsAt(race, size))
    best = std::min(best, entrant->At(size)->time());
  return std::ranges::all_of(race.entrants, [&](const Entrant& rival) {
    return rival.HasFault() || rival.At(size) ||
           IsKnownToLose(*rival.whole, race.line.At(size), best) ||
           // Nothing says why a series from elsewhere ends, but one that goes on has only skipped
           // it.
           (race.problem->is_inferred &&
            (rival.points.empty() || rival.points.back().size() < size ||
             rival.points.front().size() > size));
  });
}

std::vector<std::int64_t> SizesWithEntrants(const Race& race, int least) {
  std::vector<std::int64_t> sizes = race.Sizes();
  std::erase_if(sizes, [&](std::int64_t size) {
    return std::ssize(EntrantsAt(race, size)) < least || (least > 0 && !IsWholeField(race, size));
  });
  return sizes;
}

}  // namespace

bool IsAhead(const Point& one, const Point& other) {
  return TimeSpread(one).high < TimeSpread(other).low;
}

bool IsClearlyFaster(const Series& one, const Series& other, std::int64_t size) {
  const auto here = one.points.begin() + (one.At(size) - one.points.data());
  return IsAhead(*here, *other.At(size)) &&
         (here->interval || !IsBehindAtFirstShared(here + 1, one.points.end(), other) ||
          !IsBehindAtFirstShared(std::reverse_iterator(here), one.points.rend(), other));
}

bool IsKnownToLose(const Series& series, const Arguments& at, double nanoseconds) {
  const auto bars_it = [&](const Stop& stop) {
    return stop.cause == StopCause::kApproach && IsWithin(stop.at, at) &&
           (stop.reason != StopReason::kTime || stop.limit_ns.value_or(HUGE_VAL) >= nanoseconds);
  };
  const auto is_slower_already = [&](const Point& point) {
    return IsWithin(point.at, at) && point.values.Has(Metric::kTime) &&
           TimeSpread(point).low > nanoseconds;
  };
  return std::ranges::any_of(series.stops, bars_it) ||
         std::ranges::any_of(series.points, is_slower_already);
}

bool IsClearlyLeaner(const Series& one, const Series& other, std::int64_t size) {
  return IsClearlyLess(one.At(size)->values.Memory(), other.At(size)->values.Memory());
}

bool IsNoneLeaner(const Race& race, const Entrant& pick, std::int64_t size) {
  const Values& own = pick.At(size)->values;
  const auto needs_as_much = [&](const Point& point) {
    return point.size() <= size && point.values.Memory() &&
           !IsClearlyLess(point.values.Memory(), own.Memory()) &&
           !IsClearlyLess(point.values.Of(Metric::kKept), own.Of(Metric::kKept));
  };
  return own.Memory() && std::ranges::all_of(race.entrants, [&](const Entrant& rival) {
           if (!rival.At(size))
             return rival.HasFault() || std::ranges::any_of(rival.points, needs_as_much);
           return rival.HasFault() || needs_as_much(*rival.At(size));
         });
}

bool Outclasses(const Series& one, const Series& other, std::int64_t size) {
  constexpr double kLevel = 1.01;  // A point can be this much worse than another, and look level.
  const Point& mine = *one.At(size);
  const Point& theirs = *other.At(size);
  return !one.HasFault() && !other.HasFault() && mine.values.Memory() && theirs.values.Memory() &&
         *mine.values.Memory() <= kLevel * *theirs.values.Memory() &&
         mine.time() <= kLevel * theirs.time() &&
         (IsClearlyFaster(one, other, size) || IsClearlyLeaner(one, other, size));
}

Ranking RankAt(const Race& race, std::int64_t size) {
  const Entrants entrants = EntrantsAt(race, size);
  if (entrants.empty()) return {.size = size};
  return {.size = size,
          .entrants = static_cast<int>(entrants.size()),
          .fastest = Fastest(entrants, size),
          .leanest = Leanest(entrants, size)};
}

namespace {

std::optional<std::int64_t> NearestToUsual(const Race& race) {
  const std::int64_t usual = race.parameter().usual;
  if (!EntrantsAt(race, usual).empty() && IsWholeField(race, usual)) return usual;
  const auto distance = [&](std::int64_t size) {
    return std::abs(std::log1p(size) - std::log1p(usual));
  };
  for (const int least : {2, 1, 0}) {
    const std::vector<std::int64_t> sizes = SizesWithEntrants(race, least);
    if (!sizes.empty()) return std::ranges::min(sizes, {}, distance);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::int64_t> TellingSize(const Race& race) {
  std::optional<std::int64_t> size = NearestToUsual(race);
  // A file has no usual size of its own, so a series that meets a limit at the next has not won.
  for (const std::int64_t next :
       race.problem->is_inferred ? race.Sizes() : std::vector<std::int64_t>()) {
    if (!size || next <= *size) continue;
    const Entrants fastest = RankAt(race, *size).fastest;
    const Stop* const stop = fastest.empty() ? nullptr : fastest[0]->stop();
    if (!stop || stop->IsCutShort() || stop->size() > next || EntrantsAt(race, next).empty()) break;
    size = next;
  }
  return size;
}

std::optional<std::int64_t> LargestSharedSize(const Race& race) {
  const std::vector<std::int64_t> sizes = SizesWithEntrants(race, 2);
  if (sizes.empty()) return std::nullopt;
  return sizes.back();
}

const Entrant* Pick(const Race& race) {
  const std::optional<std::int64_t> size = TellingSize(race);
  if (!size) return nullptr;
  const Entrants fastest = RankAt(race, *size).fastest;
  if (fastest.empty()) return nullptr;
  return std::ranges::min(fastest, {}, [&](const Entrant* each) {
    return std::pair(each->At(*size)->time(), each->At(*size)->values.Memory().value_or(HUGE_VAL));
  });
}

}  // namespace ladder::bench
