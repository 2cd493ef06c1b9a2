#include "bench/results/results.h"

#include <algorithm>
#include <cstddef>
#include <iterator>

namespace ladder::bench {

Series NewSeries(const SeriesId& id, const ProblemInfo& problem) {
  Series series{.id = id, .parameters = {}};
  for (std::size_t i = 0; i < problem.ParametersOn(id.shape); ++i)
    series.parameters.push_back({.name = problem.parameters[i].name});
  const ApproachInfo* const approach = FindNamed(problem.approaches, id.approach);
  series.starts_process = approach && approach->startup_ns;
  return series;
}

Series& Results::SeriesOf(const SeriesId& id) {
  if (const auto found = std::ranges::find(series, id, &Series::id); found != series.end())
    return *found;
  const ProblemInfo* const problem = FindNamed(catalogue, id.problem);
  return series.emplace_back(problem ? NewSeries(id, *problem) : Series{.id = id});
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
