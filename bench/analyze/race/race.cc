#include "bench/analyze/race/race.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

#include "bench/analyze/infer/size_layout.h"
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

std::vector<Line> LinesOf(const Arguments& usual, const SeriesByApproach& tried) {
  if (usual.size() == 1) return {Line()};
  std::set<Arguments> measured;
  Arguments stopped;
  for (const auto& [approach, series] : tried) {
    for (const Point& point : series->points) measured.insert(point.at);
    if (series->stop()) stopped = series->stop()->at;
  }
  return measured.empty() ? std::vector{Line{stopped}} : LayoutOf(measured, usual).lines;
}

// A fault, wherever it was. Else the first stop on the line; or one beside it that kept the series
// from going further on it.
const Stop* StopAlong(const Series& series, const Line& line, const Arguments& reached) {
  if (series.stop() && IsFault(series.stop()->reason)) return series.stop();
  const auto rank = [&](const Stop& stop) {
    return std::pair(!line.Has(stop.at), stop.at[line.lead()]);
  };
  // Some sizes, such as the usual one, have a longer limit than those around them. If only that
  // took the series so far, its later stops for time are not where its line ends.
  const bool outran_a_limit = std::ranges::any_of(series.stops, [&](const Stop& stop) {
    return stop.reason == StopReason::kTime && line.Has(stop.at) && IsWithin(stop.at, reached);
  });
  const Stop* first = nullptr;
  for (const Stop& stop : series.stops) {
    if (stop.reason == StopReason::kTime && (outran_a_limit || IsWithin(stop.at, reached)))
      continue;
    const bool bars_the_way = !stop.IsCutShort() && !IsWithin(stop.at, reached) &&
                              IsWithin(stop.at, line.At(stop.at[line.lead()]));
    // A series that went on past it had a longer limit there.
    const bool ended_it = reached[0] == 0 || stop.reason != StopReason::kTime;
    if ((line.Has(stop.at) || (bars_the_way && ended_it)) && (!first || rank(stop) < rank(*first)))
      first = &stop;
  }
  return first;
}

Entrant EntrantOn(const Line& line, const Series& series, const ApproachInfo& approach) {
  Entrant entrant{{.id = series.id,
                   .without_unit = series.without_unit,
                   .starts_process = series.starts_process},
                  &approach,
                  &series,
                  line};
  Arguments reached = {0};
  for (const Point& point : series.points) {
    if (!line.Has(point.at)) continue;
    reached = point.at;
    entrant.points.emplace_back(point).at = {point.at[line.lead()]};
  }
  if (const Stop* const stop = StopAlong(series, line, reached)) {
    entrant.stopped_at = stop->at;
    entrant.stops.emplace_back(*stop).at = {stop->at[line.lead()]};
  }
  return entrant;
}

void AddRaces(const ProblemInfo& problem, const std::string& shape, const SeriesByApproach& tried,
              std::vector<Race>& races) {
  for (bool leads = true; const Line& line : LinesOf(problem.UsualSize(shape), tried)) {
    Race& race = races.emplace_back(Race{&problem, shape, line, std::exchange(leads, false)});
    for (const ApproachInfo& approach : problem.approaches) {
      if (tried.contains(approach.name))
        race.entrants.push_back(EntrantOn(line, *tried.at(approach.name), approach));
    }
  }
}

}  // namespace

std::optional<Claim> Entrant::ClaimOf(Metric metric) const {
  std::optional<Claim> claim = approach->ClaimAlong(id.shape, metric, line);
  if (claim) claim->upper_bound |= approach->ClaimOn(id.shape, metric)->terms.size() > 1;
  return claim;
}

std::string Race::Label() const {
  if (line.through.size() == 1) return shape;
  const std::vector<std::int64_t> sizes = Sizes();
  if (sizes.size() > 1) return shape + ", " + problem->Phrase(line);
  return shape + ", at " + Phrase(sizes.empty() ? line.through[line.lead()] : sizes[0]);
}

bool Race::Has(Metric metric) const {
  return std::ranges::any_of(entrants, [&](const Entrant& entrant) { return entrant.Has(metric); });
}

bool Race::HasIntervals() const {
  return std::ranges::any_of(entrants, [](const Entrant& entrant) {
    return !entrant.points.empty() && entrant.points[0].interval;
  });
}

std::vector<std::string_view> Race::Counters() const {
  constexpr std::size_t kMostCounters = 8;
  std::set<std::string_view> names;
  for (const Entrant& entrant : entrants) {
    for (const Point& point : entrant.points) {
      for (const auto& [name, samples] : point.values.counters()) names.insert(name);
    }
  }
  return {names.begin(), std::next(names.begin(), std::min(names.size(), kMostCounters))};
}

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
      AddRaces(problem, shape, tried.at(shape), races);
    }
  }
  return races;
}

}  // namespace ladder::bench
