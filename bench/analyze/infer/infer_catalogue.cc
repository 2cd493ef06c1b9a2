#include "bench/analyze/infer/infer_catalogue.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <map>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "bench/analyze/infer/name_groups.h"
#include "bench/analyze/infer/slices.h"
#include "bench/results/benchmark_name.h"
#include "bench/results/catalogue.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostCurves = 10;
constexpr std::size_t kMostRanked = 40;

// Charts take whole sizes, so any others are multiplied by a power of ten, and named so.
void MakeSizesWhole(std::vector<Series>& slices) {
  double most = 0;
  bool has_levels = false;
  for (const Series& series : slices) {
    for (const Point& point : series.points)
      most = std::max(most, series.parameters[0].ValueOf(point.size()));
    has_levels |= !series.parameters[0].levels.empty();
  }
  if (!has_levels) return;
  const double scale = std::pow(10, std::min(3.0, 17 - std::ceil(std::log10(most + 1))));
  for (Series& series : slices) {
    Parameter& size = series.parameters[0];
    const auto whole = [&](const Arguments& at) {
      return Arguments{std::llround(std::min(size.ValueOf(at[0]) * scale, 0x1p62))};
    };
    for (Point& point : series.points) point.at = whole(point.at);
    for (Stop& stop : series.stops) stop.at = whole(stop.at);
    series.points.erase(std::ranges::unique(series.points, {}, &Point::at).begin(),
                        series.points.end());
    size = {.name = absl::StrFormat("%s × %g", size.name, scale)};
  }
}

// A race is of times, or else wholly of other things.
void DropPointsWithNoTime(Series& series) {
  std::erase_if(series.points, [](const Point& point) { return point.size() < 0; });
  std::erase_if(series.stops, [](const Stop& stop) { return stop.size() < 0; });
  if (series.Has(Metric::kTime))
    std::erase_if(series.points,
                  [](const Point& point) { return !point.values.Has(Metric::kTime); });
}

bool AreAlike(const Series& a, const Series& b) {
  const auto traits = [](const Series& series) {
    const Parameter& size = series.parameters[0];
    return std::tuple(absl::AsciiStrToLower(size.name), series.Has(Metric::kTime),
                      series.without_unit.contains(Metric::kTime));
  };
  return traits(a) == traits(b);
}

// Half of the sizes of the one that has fewer.
bool ShareSizes(const Series& a, const Series& b) {
  const std::size_t shared =
      std::ranges::count_if(a.points, [&](const Point& point) { return b.At(point.size()); });
  return 2 * shared >= std::min(a.points.size(), b.points.size());
}

// Those along two arguments of one family cross, and do not compete.
bool Cross(const Series& a, const Series& b) {
  const auto family = [](const Series& series) {
    return series.id.approach.substr(0, series.id.approach.find('/'));
  };
  return a.parameters[0].place != b.parameters[0].place && family(a) == family(b);
}

std::vector<std::vector<Series>> BySharedSizes(std::vector<Series> slices) {
  constexpr std::size_t kMostTried = 200;
  std::vector<std::vector<Series>> groups;
  for (Series& series : slices) {
    DropPointsWithNoTime(series);
    const std::span latest = std::span(groups).last(std::min(groups.size(), kMostTried));
    const auto group = std::ranges::find_if(latest, [&](const std::vector<Series>& others) {
      return (series.points.empty() || AreAlike(series, others[0])) &&
             ShareSizes(series, others[0]) &&
             std::ranges::none_of(std::span(others).last(std::min(others.size(), kMostTried)),
                                  [&](const Series& other) { return Cross(series, other); });
    });
    (group == latest.end() ? groups.emplace_back() : *group).push_back(std::move(series));
  }
  return groups;
}

// The largest of the sizes that most of them have.
ParameterInfo ParameterOf(const std::vector<Series>& members) {
  std::map<std::int64_t, int> counts = {{1, 0}};
  for (const Series& series : members) {
    for (const Point& point : series.points) ++counts[point.size()];
  }
  const auto usual = std::ranges::max_element(
      counts, {}, [](const auto& each) { return std::pair(each.second, each.first); });
  return {.name = members[0].parameters[0].name,
          .usual = std::max<std::int64_t>(1, usual->first),
          .max = counts.rbegin()->first};
}

class CatalogueMaker {
 public:
  explicit CatalogueMaker(const Results& results)
      : made_{.context = results.context, .origins = results.origins} {
    for (const Origin& origin : results.origins)
      absl::StrAppend(&files_, files_.empty() ? "" : ", ",
                      std::filesystem::path(origin.file).filename().string());
  }

  void Add(std::vector<Series> alike, std::size_t most) {
    std::vector<std::string> names;
    names.reserve(alike.size());
    for (const Series& series : alike) names.push_back(series.id.approach);
    for (const auto& [title, places] : GroupsOfNames(names, most)) {
      std::vector<Series> members;
      members.reserve(places.size());
      for (const std::size_t place : places) members.push_back(std::move(alike[place]));
      const bool says_nothing = title == "*" || title == "BM_*" || title == "values";
      AddProblem(says_nothing ? files_ : title, std::move(members));
    }
  }

  Results Finish(const std::vector<std::string>& notes) && {
    if (!made_.origins.empty())
      std::ranges::copy(notes, std::back_inserter(made_.origins.back().notes));
    return std::move(made_);
  }

 private:
  void AddProblem(const std::string& title, std::vector<Series> members) {
    const int copy = ++titles_[title];
    const std::string size = members[0].parameters[0].name;
    ProblemInfo problem{.name = copy == 1 ? title : absl::StrCat(title, " (", copy, ")"),
                        .parameters = {ParameterOf(members)},
                        .shapes = {{size.empty() ? "ranked" : "by " + size}},
                        .is_inferred = true};
    if (size.empty()) {
      std::ranges::stable_sort(members, {}, [](const Series& series) {
        return series.points.empty() ? HUGE_VAL
                                     : series.points[0].values.Of(Metric::kTime).value_or(HUGE_VAL);
      });
    }
    std::map<std::string, int> copies;
    for (Series& series : members) {
      series.id = {problem.name, NameOfCopy(series.id.approach, ++copies[series.id.approach]),
                   problem.shapes[0].name};
      problem.approaches.push_back({series.id.approach});
      made_.series.push_back(std::move(series));
    }
    made_.catalogue.push_back(std::move(problem));
  }

  Results made_;
  std::string files_;
  std::map<std::string, int> titles_;
};

}  // namespace

Results WithInferredCatalogue(const Results& results) {
  Slices slices = SlicesOf(results);
  MakeSizesWhole(slices.sized);
  CatalogueMaker maker(results);
  for (std::vector<Series>& group : BySharedSizes(std::move(slices.sized)))
    maker.Add(std::move(group), kMostCurves);
  for (Series& series : slices.unsized) {
    series.parameters = {{.name = ""}};
    for (Point& point : series.points) point.at = {1};
    for (Stop& stop : series.stops) stop.at = {1};
  }
  for (std::vector<Series>& group : BySharedSizes(std::move(slices.unsized)))
    maker.Add(std::move(group), kMostRanked);
  return std::move(maker).Finish(slices.notes);
}

}  // namespace ladder::bench
