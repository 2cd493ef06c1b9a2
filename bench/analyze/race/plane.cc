#include "bench/analyze/race/plane.h"

#include <algorithm>
#include <set>
#include <utility>

#include "bench/analyze/infer/size_layout.h"

namespace ladder::bench {
namespace {

bool IsKnownToLose(const Series& series, const Arguments& at, double nanoseconds) {
  return std::ranges::any_of(series.stops, [&](const Stop& stop) {
    return stop.cause == StopCause::kApproach && IsWithin(stop.at, at) &&
           (stop.reason != StopReason::kTime || stop.limit_ns >= nanoseconds);
  });
}

}  // namespace

std::vector<PlaneCell> FastestOnPlane(const Race& race,
                                      const std::function<bool(const Entrant&)>& competes) {
  std::set<Arguments> sizes;
  for (const Entrant& entrant : race.entrants) {
    for (const Point& point : entrant.whole->points) sizes.insert(point.at);
  }
  std::vector<PlaneCell> cells;
  const SizeLayout layout = LayoutOf(sizes, race.problem->UsualSize(race.shape));
  for (const Arguments& at : layout.mapped) {
    std::vector<std::pair<double, const Entrant*>> times;
    std::vector<const Series*> missing;
    for (const Entrant& entrant : race.entrants) {
      if (entrant.HasFault() || !competes(entrant)) continue;
      const auto point = std::ranges::find(entrant.whole->points, at, &Point::at);
      if (point == entrant.whole->points.end()) {
        missing.push_back(entrant.whole);
      } else {
        times.emplace_back(point->time(), &entrant);
      }
    }
    if (times.empty()) continue;
    std::ranges::sort(times);
    PlaneCell& cell = cells.emplace_back(PlaneCell{at, times[0].second, times[0].first});
    if (times.size() > 1) cell.lead = times[1].first / cell.nanoseconds;
    for (const Series* series : missing)
      cell.is_sure &= IsKnownToLose(*series, at, cell.nanoseconds);
  }
  return cells;
}

}  // namespace ladder::bench
