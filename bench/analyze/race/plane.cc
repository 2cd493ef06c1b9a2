#include "bench/analyze/race/plane.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "bench/analyze/infer/size_layout.h"
#include "bench/analyze/race/ranking.h"

namespace ladder::bench {

std::vector<PlaneCell> FastestOnPlane(const Race& race,
                                      const std::function<bool(const Entrant&)>& competes) {
  std::set<Arguments> sizes;
  for (const Entrant& entrant : race.entrants) {
    for (const Point& point : entrant.whole->points) sizes.insert(point.at);
  }
  std::vector<PlaneCell> cells;
  const SizeLayout layout = LayoutOf(sizes, race.problem->UsualSize(race.shape));
  for (const Arguments& at : layout.mapped) {
    std::vector<std::tuple<double, const Entrant*, const Point*>> times;
    std::vector<const Series*> missing;
    for (const Entrant& entrant : race.entrants) {
      if (entrant.HasFault() || !competes(entrant)) continue;
      const auto point = std::ranges::find(entrant.whole->points, at, &Point::at);
      if (point == entrant.whole->points.end()) {
        missing.push_back(entrant.whole);
      } else {
        times.emplace_back(point->time(), &entrant, &*point);
      }
    }
    if (times.empty()) continue;
    std::ranges::sort(times);
    const auto [nanoseconds, fastest, best] = times[0];
    PlaneCell& cell = cells.emplace_back(PlaneCell{at, fastest, nanoseconds});
    for (const auto& [time, rival, point] : std::span(times).subspan(1)) {
      cell.lead = cell.lead.value_or(time / nanoseconds);
      cell.is_tie |= !IsAhead(*best, *point);
    }
    for (const Series* series : missing)
      cell.is_sure &= IsKnownToLose(*series, at, cell.nanoseconds);
  }
  return cells;
}

}  // namespace ladder::bench
