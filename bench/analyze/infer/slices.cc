#include "bench/analyze/infer/slices.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/infer/sized_names.h"
#include "bench/results/metric.h"
#include "bench/support/arguments.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

// Parameters that move together, the first of which is the size.
using Movers = std::vector<std::size_t>;

// A busy machine can double the wall time of a case that never waits.
constexpr double kWaitingWallRatio = 3;
constexpr std::size_t kSizesForAFit = 4;

// Where the work is on other threads, or in waiting, the CPU time of the loop says nothing of it.
bool GoByWallTime(Series& series) {
  const auto waits = [](const Point& point) {
    return !point.clock && point.values.Has(Metric::kWallTime) &&
           point.values.Of(Metric::kWallTime) > kWaitingWallRatio * point.time();
  };
  const auto waiting = std::ranges::count_if(series.points, waits);
  if (waiting == 0 || (4 * waiting < std::ssize(series.points) && !waits(series.points.back())))
    return false;
  for (Point& point : series.points) {
    if (point.values.Has(Metric::kWallTime))
      point.values.Set(Metric::kTime, point.values.Samples(Metric::kWallTime));
  }
  return true;
}

// Whether each value of one goes with a single value of the other, and they rise together.
bool MoveTogether(const Series& series, std::size_t one, std::size_t other) {
  std::set<std::pair<std::int64_t, std::int64_t>> pairs;
  for (const Point& point : series.points) pairs.emplace(point.at[one], point.at[other]);
  const auto is_out_of_step = [](const auto& a, const auto& b) {
    return a.first == b.first || a.second >= b.second;
  };
  return pairs.size() > 1 && std::ranges::adjacent_find(pairs, is_out_of_step) == pairs.end();
}

std::vector<Movers> MoversOf(const Series& series) {
  constexpr std::size_t kMostParameters = 16;
  std::vector<Movers> all;
  for (std::size_t i = 0; i < std::min(series.parameters.size(), kMostParameters); ++i) {
    if (series.parameters[i].is_setting) continue;
    const auto lead = std::ranges::find_if(
        all, [&](const Movers& movers) { return MoveTogether(series, movers[0], i); });
    (lead == all.end() ? all.emplace_back() : *lead).push_back(i);
  }
  return all;
}

std::string SliceName(const Series& series, const Movers& movers,
                      const std::vector<const Point*>& points) {
  const Arguments& at = points.back()->at;
  if (at.size() == 1) return series.id.Name();
  std::vector<std::string> values;
  for (const std::int64_t value : at) values.push_back(absl::StrCat(value));
  for (const std::size_t i : movers) {
    const double ratio = 1.0 * at[i] / std::max<std::int64_t>(1, at[movers[0]]);
    const bool keeps_ratio = std::ranges::all_of(points, [&](const Point* point) {
      return std::abs(point->at[i] - ratio * point->at[movers[0]]) <= 1e-9 * point->at[i];
    });
    values[i] = !keeps_ratio ? "f(n)" : (ratio == 1 ? "n" : absl::StrFormat("%.3gn", ratio));
  }
  values[movers[0]] = "n";
  std::vector<std::string> parts = series.name_parts;
  if (parts.empty()) return series.id.Name() + '/' + absl::StrJoin(values, "x");
  for (std::size_t i = 0; i < at.size(); ++i) parts[series.parameters[i].place] += values[i];
  return absl::StrJoin(parts, "/");
}

struct Slice {
  Movers movers;
  std::vector<const Point*> points{};
  std::vector<const Stop*> stops{};
};

// `key` is the same for the cases of one slice.
void AddSlices(const Series& series, const Movers& movers,
               const std::function<Arguments(Arguments)>& key, std::vector<Slice>& slices) {
  std::map<Arguments, Slice> by_key;
  for (const Point& point : series.points)
    by_key.try_emplace(key(point.at), Slice{movers}).first->second.points.push_back(&point);
  for (const Stop& stop : series.stops) {
    if (const auto slice = by_key.find(key(stop.at)); slice != by_key.end())
      slice->second.stops.push_back(&stop);
  }
  for (auto& [unused, slice] : by_key) slices.push_back(std::move(slice));
}

std::size_t MostPoints(const std::vector<Slice>& slices) {
  std::size_t most = 0;
  for (const Slice& slice : slices) most = std::max(most, slice.points.size());
  return most;
}

std::vector<Slice> SlicesOfSeries(const Series& series) {
  std::vector<Slice> slices;
  Movers all;
  for (const Movers& movers : MoversOf(series)) {
    AddSlices(
        series, movers,
        [&](Arguments at) {
          for (const std::size_t i : movers) at[i] = 0;
          return at;
        },
        slices);
    const auto differs = [&](const Point& point) {
      return point.at[movers[0]] != series.points[0].at[movers[0]];
    };
    if (std::ranges::any_of(series.points, differs))
      all.insert(all.end(), movers.begin(), movers.end());
  }
  // Failing those, the cases whose arguments keep their proportions, as square matrices do.
  if (all.size() > 1 && MostPoints(slices) < kSizesForAFit &&
      MostPoints(slices) < series.points.size()) {
    std::vector<Slice> together;
    AddSlices(
        series, all,
        [&](Arguments at) {
          std::int64_t factor = 0;
          for (const std::size_t i : all)
            factor = std::gcd(factor, std::max<std::int64_t>(0, at[i]));
          for (const std::size_t i : all) at[i] /= std::max<std::int64_t>(1, factor);
          return at;
        },
        together);
    std::ranges::copy_if(together, std::back_inserter(slices),
                         [](const Slice& slice) { return slice.points.size() > 2; });
  }
  // A number in a benchmark's name that hardly varies is a setting, and not a size.
  const bool is_sure = series.name_parts.empty() && series.parameters.size() == 1;
  const std::size_t fewest = is_sure ? 1 : (MostPoints(slices) >= kSizesForAFit ? 3 : 2);
  std::erase_if(slices, [&](const Slice& slice) { return slice.points.size() < fewest; });
  return slices;
}

Series Like(const Series& series, std::string name, std::vector<Parameter> parameters) {
  return {.id = {.approach = std::move(name)},
          .parameters = std::move(parameters),
          .without_unit = series.without_unit,
          .starts_process = series.starts_process};
}

void AddSeries(const Series& series, Slices& found) {
  std::set<Arguments> covered;
  for (const auto& [movers, points, stops] : SlicesOfSeries(series)) {
    Series& slice = found.sized.emplace_back(
        Like(series, SliceName(series, movers, points), {series.parameters[movers[0]]}));
    for (const Point* point : points) {
      slice.points.emplace_back(*point).at = {point->at[movers[0]]};
      covered.insert(point->at);
    }
    for (const Stop* stop : stops) {
      slice.stops.emplace_back(*stop).at = {stop->at[movers[0]]};
      covered.insert(stop->at);
    }
  }
  const auto add_rest = [&](const auto& cases, auto Series::* member) {
    for (const auto& each : cases) {
      if (!covered.contains(each.at))
        (found.unsized.emplace_back(Like(series, series.CaseName(each.at), {})).*member)
            .emplace_back(each)
            .at = {};
    }
  };
  add_rest(series.points, &Series::points);
  add_rest(series.stops, &Series::stops);
}

}  // namespace

Slices SlicesOf(const Results& results) {
  Slices found;
  std::vector<std::string> waiting;
  for (Series series : results.series) {
    if (GoByWallTime(series)) waiting.push_back(series.id.Name());
    AddSeries(series, found);
  }
  if (!waiting.empty()) {
    found.notes.push_back("By wall time, since it is far more than the CPU time: " +
                          OneLine(absl::StrJoin(waiting, ", "), 300));
  }
  std::vector<std::string> named;
  for (Series& series : TakeSeriesSizedByName(found.unsized))
    named.push_back(found.sized.emplace_back(std::move(series)).id.Name());
  if (!named.empty())
    found.notes.push_back("With no argument for a size, it is taken from the name: " +
                          OneLine(absl::StrJoin(named, ", "), 300));
  return found;
}

}  // namespace ladder::bench
