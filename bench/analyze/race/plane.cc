#include "bench/analyze/race/plane.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "bench/analyze/infer/size_layout.h"
#include "bench/analyze/race/ranking.h"

namespace ladder::bench {

bool IsPlainRung(const Entrant& entrant) {
  return entrant.approach->rung != Rung::kTuned && entrant.approach->rung != Rung::kClosedForm;
}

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
    PlaneCell& cell = cells.emplace_back(PlaneCell{at, {}});
    for (const auto& [time, entrant, point] : times) {
      cell.is_tie |= !cell.times.empty() && !IsAhead(*std::get<const Point*>(times[0]), *point);
      bool is_sure = true;
      for (const Series* series : missing) is_sure &= IsKnownToLose(*series, at, time);
      cell.times.push_back({entrant, time, is_sure});
    }
  }
  return cells;
}

}  // namespace ladder::bench
