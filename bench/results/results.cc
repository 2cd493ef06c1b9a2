#include "bench/results/results.h"

#include <algorithm>
#include <iterator>

namespace ladder::bench {

Series& Results::SeriesOf(const SeriesId& id) {
  const auto found = std::ranges::find(series, id, &Series::id);
  return found == series.end() ? series.emplace_back(Series{.id = id}) : *found;
}

std::int64_t Results::CountPoints() const {
  std::int64_t points = 0;
  for (const Series& each : series) points += std::ssize(each.points);
  return points;
}

std::int64_t Results::CountFaults() const {
  std::int64_t faults = 0;
  for (const Series& each : series)
    faults += std::ranges::count_if(each.stops, IsFault, &Stop::reason);
  return faults;
}

}  // namespace ladder::bench
