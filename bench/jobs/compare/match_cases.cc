#include "bench/jobs/compare/match_cases.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/results/benchmark_name.h"
#include "bench/results/case_sizes.h"
#include "bench/support/size_grid.h"

namespace ladder::bench {
namespace {

// In claimed steps: calls of about a microsecond, a millisecond, and some milliseconds.
constexpr double kSmallSteps = 1e3;
constexpr double kMiddleSteps = 1e5;
constexpr double kLargeSteps = 1e6;
constexpr double kBearableSteps = 3e7;  // A tenth of a second or so.
constexpr std::int64_t kLargeSize = 1'000'000;
constexpr double kMostSteps = 1e10;
constexpr std::int64_t kLargestSize = 10'000'000;

using Sizes = std::set<Arguments>;

// One series, with the sizes that it could be compared at.
struct Candidate {
  const ProblemInfo& problem;
  CaseId id;
  Sizes sizes;
  std::function<std::optional<double>(const Arguments&)> steps;
  bool is_structure = false;
  bool is_saved = false;
};

bool Wanted(const CaseChoice& choice, const std::string& name) {
  return !choice.filter || choice.filter->Matches(name);
}

Sizes TellingSizes(const Candidate& series) {
  const auto largest_within = [&](double steps) {
    Arguments best = *series.sizes.begin();
    for (const Arguments& size : series.sizes)
      best = series.steps(size).value_or(0) <= steps && IsWithin(size, {kLargeSize}) ? size : best;
    return best;
  };
  Sizes telling = {largest_within(kLargeSteps)};
  const auto add_if_bearable = [&](const Arguments& size) {
    if (IsWithin(size, *series.sizes.rbegin()) && series.steps(size).value_or(0) <= kBearableSteps)
      telling.insert(size);
  };
  const Arguments usual = series.problem.UsualSize(series.id.shape);
  add_if_bearable(series.problem.WhyNot(series.id.shape, usual).empty()
                      ? usual
                      : Arguments{series.problem.parameters[0].max});
  if (series.id.shape != series.problem.shapes.front().name) return telling;

  telling.insert({largest_within(kSmallSteps), largest_within(kMiddleSteps)});
  if (usual.size() == 1) add_if_bearable({kLargeSize});
  // Else a build could hide a change in the queries, or they one in the build.
  if (const Arguments middle = largest_within(kMiddleSteps); series.is_structure) {
    add_if_bearable({middle[0], 1});
    add_if_bearable({middle[0], std::min(100 * middle[0], usual[1])});
  }
  return telling;
}

std::vector<CaseId> Choose(const Candidate& series, const CaseChoice& choice) {
  const auto wanted = [&](const Sizes& sizes) {
    std::vector<CaseId> ids;
    for (CaseId id = series.id; const Arguments& size : sizes) {
      id.size = size;
      if (Wanted(choice, id.Name())) ids.push_back(id);
    }
    return ids;
  };
  Sizes named;
  for (const Arguments& size : choice.sizes)
    named.insert(series.problem.Widened(series.id.shape, size));
  if (!named.empty()) return wanted(named);
  if (series.is_saved || series.sizes.empty()) return wanted(series.sizes);
  const std::vector<CaseId> ids = wanted(TellingSizes(series));
  return ids.empty() ? wanted(series.sizes) : ids;
}

Sizes GridOf(const ProblemInfo& problem, const ApproachInfo& approach, const std::string& shape) {
  if (approach.startup_ns) return {};  // It is compared only at sizes that are named, or saved.
  const std::vector<Arguments> grid =
      SizesThroughUsual(problem, approach, shape, Density::kFull, kLargestSize, kMostSteps);
  return {grid.begin(), grid.end()};
}

// A side whose cases are those of a suite.
class SuiteCases {
 public:
  explicit SuiteCases(const ComparedSide& side) : catalogue_(side.catalogue()), live_(!side.saved) {
    if (live_) return;
    for (const Series& series : side.saved->series) {
      for (const Point& point : series.points) saved_sizes_[series.id].insert(point.at);
      for (const Stop& stop : series.stops) {
        if (IsFault(stop.reason)) saved_sizes_[series.id].insert(stop.at);
      }
    }
  }

  const Catalogue& catalogue() const { return catalogue_; }

  const Sizes* SavedSizes(const CaseId& id) const {
    const auto found = saved_sizes_.find(id.series());
    return found == saved_sizes_.end() ? nullptr : &found->second;
  }

  std::string NameIfItHas(const CaseId& id) const {
    const ProblemInfo* problem = FindNamed(catalogue_, id.problem);
    const bool has = live_ ? problem && FindNamed(problem->approaches, id.approach) &&
                                 FindNamed(problem->shapes, id.shape) &&
                                 problem->WhyNot(id.shape, id.size).empty()
                           : SavedSizes(id) && SavedSizes(id)->contains(id.size);
    return has ? id.Name() : "";
  }

 private:
  const Catalogue& catalogue_;
  bool live_;
  std::map<SeriesId, Sizes> saved_sizes_;
};

// The old side's claims choose the sizes, so that a changed claim does not rename the cases.
std::vector<Match> MatchSuites(const SuiteCases& before, const SuiteCases& after,
                               const CaseChoice& choice) {
  std::vector<Match> matches;
  std::set<CaseId> seen;
  const auto add_series = [&](const ProblemInfo& problem, const ApproachInfo& approach,
                              const std::string& shape) {
    Candidate series{.problem = problem,
                     .id = {problem.name, approach.name, shape},
                     .sizes = GridOf(problem, approach, shape),
                     .steps = [&](const Arguments& size) { return approach.StepsOn(shape, size); },
                     .is_structure = approach.is_structure};
    if (!seen.insert(series.id).second) return;
    for (const SuiteCases* side : {&before, &after}) {
      if (const auto* saved = side->SavedSizes(series.id)) {
        series.sizes = *saved;
        series.is_saved = true;
      }
    }
    for (const CaseId& id : Choose(series, choice)) {
      const Match match{id.Name(), before.NameIfItHas(id), after.NameIfItHas(id)};
      if (!match.old_name.empty() || !match.new_name.empty()) matches.push_back(match);
    }
  };
  for (const SuiteCases* side : {&before, &after}) {
    for (const ProblemInfo& problem : side->catalogue()) {
      for (const ShapeInfo& shape : problem.shapes) {
        for (const ApproachInfo& approach : problem.approaches)
          add_series(problem, approach, shape.name);
      }
    }
  }
  return matches;
}

// Matches the cases that differ only in a setting, such as how long they run, where there is just
// one such on each side.
void MatchAcrossSettings(std::vector<Match>& matches) {
  std::map<std::string, std::vector<Match*>> unmatched;
  for (Match& match : matches) {
    if (match.old_name.empty() || match.new_name.empty())
      unmatched[ReadBenchmarkName(match.name).bare].push_back(&match);
  }
  for (const auto& [bare, alike] : unmatched) {
    if (alike.size() != 2 || alike[0]->old_name.empty() || alike[1]->new_name.empty()) continue;
    alike[0]->new_name = std::exchange(alike[1]->new_name, "");
  }
  std::erase_if(
      matches, [](const Match& match) { return match.old_name.empty() && match.new_name.empty(); });
}

std::vector<Match> MatchNames(const std::vector<std::string>& before,
                              const std::vector<std::string>& after, const CaseChoice& choice) {
  std::set<std::string> only_new(after.begin(), after.end());
  std::vector<Match> matches;
  matches.reserve(before.size());
  for (const std::string& name : before)
    matches.push_back({name, name, only_new.erase(name) > 0 ? name : ""});
  for (const std::string& name : after) {
    if (only_new.contains(name)) matches.push_back({name, "", name});
  }
  MatchAcrossSettings(matches);
  std::erase_if(matches, [&](const Match& match) {
    const std::optional<CaseId> id = CaseId::FromName(match.name);
    const auto is_its_size = [&](const Arguments& size) {
      return IsWithin(size, id->size) && IsWithin(id->size, size);
    };
    const bool other_size =
        id && !choice.sizes.empty() && std::ranges::none_of(choice.sizes, is_its_size);
    const bool wanted =
        Wanted(choice, match.name) || (!match.new_name.empty() && Wanted(choice, match.new_name));
    return other_size || !wanted;
  });
  return matches;
}

}  // namespace

std::vector<Match> MatchCases(const ComparedSide& before, const ComparedSide& after,
                              const CaseChoice& choice) {
  if (!before.catalogue().empty() && !after.catalogue().empty() && !(before.saved && after.saved)) {
    return MatchSuites(SuiteCases(before), SuiteCases(after), choice);
  }
  return MatchNames(before.Names(), after.Names(), choice);
}

std::vector<Match> MatchFamilies(const std::vector<std::string>& names, const std::string& a,
                                 const std::string& b, const CaseChoice& choice) {
  std::vector<Match> matches;
  for (const std::string& name : names) {
    if (name.substr(0, name.find('/')) != a) continue;
    const std::string arguments = name.substr(a.size());
    const Match match = {absl::StrCat(a, " vs ", b, arguments), name, b + arguments};
    if (std::ranges::count(names, match.new_name) > 0 && Wanted(choice, match.name))
      matches.push_back(match);
  }
  return matches;
}

std::vector<Match> MatchApproaches(const ProblemInfo& problem, const ApproachInfo& a,
                                   const ApproachInfo& b, const CaseChoice& choice) {
  std::vector<Match> matches;
  for (const ShapeInfo& shape : problem.shapes) {
    const auto steps = [&](const Arguments& size) {
      return std::max(a.StepsOn(shape.name, size), b.StepsOn(shape.name, size));
    };
    const ApproachInfo& dearer =
        a.StepsOn(shape.name, {100}) > b.StepsOn(shape.name, {100}) ? a : b;
    const Candidate series{.problem = problem,
                           .id = {problem.name, a.name + " vs " + b.name, shape.name},
                           .sizes = GridOf(problem, dearer, shape.name),
                           .steps = steps,
                           .is_structure = a.is_structure && b.is_structure};
    for (const CaseId& id : Choose(series, choice)) {
      if (!problem.WhyNot(id.shape, id.size).empty()) continue;
      const auto name_for = [&](const ApproachInfo& approach) {
        return CaseId{id.problem, approach.name, id.shape, id.size}.Name();
      };
      matches.push_back({id.Name(), name_for(a), name_for(b)});
    }
  }
  return matches;
}

}  // namespace ladder::bench
