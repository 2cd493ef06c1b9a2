#include "bench/analyze/series.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace ladder::bench {
namespace {

using SeriesByApproach = std::map<std::string, Series>;
using SeriesByShape = std::map<std::string, SeriesByApproach>;

bool MattersMore(const Stop& one, const Stop& other) {
  if (IsFault(one.reason) != IsFault(other.reason)) return IsFault(one.reason);
  return one.id.size < other.id.size;
}

std::map<std::string, SeriesByShape> GroupByProblem(const Results& results) {
  std::map<std::string, SeriesByShape> groups;
  for (const Measurement& measurement : results.measurements) {
    const CaseId& id = measurement.id;
    groups[id.problem][id.shape][id.approach].measurements.push_back(&measurement);
  }
  for (const Stop& stop : results.stops) {
    Series& series = groups[stop.id.problem][stop.id.shape][stop.id.approach];
    if (series.stop == nullptr || MattersMore(stop, *series.stop)) series.stop = &stop;
  }
  return groups;
}

std::vector<std::string> ShapesInOrder(const ProblemInfo& problem, const SeriesByShape& tried) {
  std::vector<std::string> shapes;
  for (const ShapeInfo& shape : problem.shapes) {
    if (tried.contains(shape.name)) shapes.push_back(shape.name);
  }
  for (const auto& [shape, series] : tried) {
    if (FindNamed(problem.shapes, shape) == nullptr) shapes.push_back(shape);
  }
  return shapes;
}

std::int64_t SizeOf(const Measurement* measurement) { return measurement->id.size; }

Race MakeRace(const ProblemInfo& problem, const std::string& shape, const SeriesByApproach& tried) {
  Race race{.problem = &problem, .shape = shape};
  for (const ApproachInfo& approach : problem.approaches) {
    const auto found = tried.find(approach.name);
    if (found == tried.end()) continue;
    Series& series = race.series.emplace_back(found->second);
    series.approach = &approach;
    series.claims = approach.ClaimsOn(shape);
    std::ranges::sort(series.measurements, {}, SizeOf);
  }
  return race;
}

}  // namespace

const Measurement* Series::At(std::int64_t size) const {
  const auto found = std::ranges::lower_bound(measurements, size, {}, SizeOf);
  return found != measurements.end() && SizeOf(*found) == size ? *found : nullptr;
}

std::vector<std::int64_t> Race::Sizes() const {
  std::set<std::int64_t> sizes;
  for (const Series& one : series) {
    for (const Measurement* measurement : one.measurements) sizes.insert(measurement->id.size);
  }
  return {sizes.begin(), sizes.end()};
}

std::vector<Race> RacesOf(const Results& results) {
  std::map<std::string, SeriesByShape> groups = GroupByProblem(results);
  std::vector<Race> races;
  for (const ProblemInfo& problem : results.catalogue) {
    const SeriesByShape& tried = groups[problem.name];
    for (const std::string& shape : ShapesInOrder(problem, tried)) {
      races.push_back(MakeRace(problem, shape, tried.at(shape)));
    }
  }
  return races;
}

}  // namespace ladder::bench
