#include "bench/analyze/race.h"

#include <map>
#include <set>

#include "bench/results/catalogue.h"

namespace ladder::bench {
namespace {

using SeriesByApproach = std::map<std::string, const Series*>;
using SeriesByShape = std::map<std::string, SeriesByApproach>;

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

Race MakeRace(const ProblemInfo& problem, const std::string& shape, const SeriesByApproach& tried) {
  Race race{.problem = &problem, .shape = shape};
  for (const ApproachInfo& approach : problem.approaches) {
    const auto found = tried.find(approach.name);
    if (found != tried.end()) race.entrants.push_back({*found->second, &approach});
  }
  return race;
}

}  // namespace

std::vector<std::int64_t> Race::Sizes() const {
  std::set<std::int64_t> sizes;
  for (const Entrant& entrant : entrants) {
    for (const Point& point : entrant.points) sizes.insert(point.size());
  }
  return {sizes.begin(), sizes.end()};
}

std::vector<Race> RacesOf(const Results& results) {
  std::map<std::string, SeriesByShape> groups;
  for (const Series& series : results.series) {
    if (!series.points.empty() || series.stop())
      groups[series.id.problem][series.id.shape][series.id.approach] = &series;
  }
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
