#include "bench/jobs/compare/match_cases.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "bench/results/benchmark_name.h"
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

using Sizes = std::vector<std::int64_t>;

// One series, with the sizes that it could be compared at.
struct Candidate {
  CaseId id;
  Sizes sizes;
  bool first_shape;
  std::int64_t usual_size;
  std::function<std::optional<double>(std::int64_t)> steps;
  bool is_saved = false;
};

bool Wanted(const CaseChoice& choice, const std::string& name) {
  return !choice.filter || choice.filter->Matches(name);
}

std::vector<CaseId> Choose(const Candidate& series, const CaseChoice& choice) {
  const auto wanted = [&](const std::set<std::int64_t>& sizes) {
    std::vector<CaseId> ids;
    for (CaseId id = series.id; const std::int64_t size : sizes) {
      id.size = size;
      if (Wanted(choice, id.Name())) ids.push_back(id);
    }
    return ids;
  };
  if (!choice.sizes.empty()) return wanted({choice.sizes.begin(), choice.sizes.end()});
  if (series.sizes.empty()) return {};

  const std::set<std::int64_t> all(series.sizes.begin(), series.sizes.end());
  if (series.is_saved) return wanted(all);

  const auto largest_within = [&](double steps) {
    std::int64_t best = series.sizes.front();
    for (const std::int64_t size : series.sizes)
      best = series.steps(size).value_or(0) <= steps && size <= kLargeSize ? size : best;
    return best;
  };
  std::set<std::int64_t> telling = {largest_within(kLargeSteps)};
  const auto add_if_bearable = [&](std::int64_t size) {
    if (size <= series.sizes.back() && series.steps(size).value_or(0) <= kBearableSteps)
      telling.insert(size);
  };
  add_if_bearable(series.usual_size);
  if (series.first_shape) {
    telling.insert({largest_within(kSmallSteps), largest_within(kMiddleSteps)});
    add_if_bearable(kLargeSize);
  }
  const std::vector<CaseId> ids = wanted(telling);
  return ids.empty() ? wanted(all) : ids;
}

Sizes GridOf(const ProblemInfo& problem, const ApproachInfo& approach, const std::string& shape) {
  const std::optional<Claim> claim = approach.ClaimOn(shape, Metric::kTime);
  if (!claim) return {};  // It is compared only at sizes that are named, or saved.
  return SizesWithin(claim->growth, Density::kFull, std::min(kLargestSize, problem.max_size),
                     kMostSteps);
}

// A side whose cases are those of a suite.
class SuiteCases {
 public:
  explicit SuiteCases(Side& side) : catalogue_(*side.catalogue()), live_(side.saved() == nullptr) {
    if (live_) return;
    for (const Series& series : side.saved()->series) {
      for (const Point& point : series.points) saved_sizes_[series.id].insert(point.size());
      for (const Stop& stop : series.stops) {
        if (IsFault(stop.reason)) saved_sizes_[series.id].insert(stop.size());
      }
    }
  }

  const Catalogue& catalogue() const { return catalogue_; }

  const std::set<std::int64_t>* SavedSizes(const CaseId& id) const {
    const auto found = saved_sizes_.find(id.series());
    return found == saved_sizes_.end() ? nullptr : &found->second;
  }

  std::string NameIfItHas(const CaseId& id) const {
    const ProblemInfo* problem = FindNamed(catalogue_, id.problem);
    const bool has = live_
                         ? problem && FindNamed(problem->approaches, id.approach) &&
                               FindNamed(problem->shapes, id.shape) && id.size <= problem->max_size
                         : SavedSizes(id) && SavedSizes(id)->contains(id.size);
    return has ? id.Name() : "";
  }

 private:
  const Catalogue& catalogue_;
  bool live_;
  std::map<SeriesId, std::set<std::int64_t>> saved_sizes_;
};

// The old side's claims choose the sizes, so that a changed claim does not rename the cases.
std::vector<Match> MatchSuites(const SuiteCases& before, const SuiteCases& after,
                               const CaseChoice& choice) {
  std::vector<Match> matches;
  std::set<CaseId> seen;
  const auto add_series = [&](const ProblemInfo& problem, const ApproachInfo& approach,
                              const std::string& shape) {
    Candidate series{.id = {problem.name, approach.name, shape},
                     .sizes = GridOf(problem, approach, shape),
                     .first_shape = shape == problem.shapes.front().name,
                     .usual_size = std::min(problem.usual_limit, problem.max_size),
                     .steps = [&](std::int64_t size) { return approach.StepsOn(shape, size); }};
    if (!seen.insert(series.id).second) return;
    for (const SuiteCases* side : {&before, &after}) {
      if (const auto* saved = side->SavedSizes(series.id)) {
        series.sizes.assign(saved->begin(), saved->end());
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
    const bool other_size =
        id && !choice.sizes.empty() && std::ranges::count(choice.sizes, id->size) == 0;
    const bool wanted =
        Wanted(choice, match.name) || (!match.new_name.empty() && Wanted(choice, match.new_name));
    return other_size || !wanted;
  });
  return matches;
}

}  // namespace

std::vector<Match> MatchCases(Side& before, Side& after, const CaseChoice& choice) {
  if (before.catalogue() && after.catalogue() && !(before.saved() && after.saved())) {
    return MatchSuites(SuiteCases(before), SuiteCases(after), choice);
  }
  return MatchNames(before.Names(), after.Names(), choice);
}

std::vector<Match> MatchApproaches(const ProblemInfo& problem, const ApproachInfo& a,
                                   const ApproachInfo& b, const CaseChoice& choice) {
  std::vector<Match> matches;
  for (const ShapeInfo& shape : problem.shapes) {
    const auto steps = [&](std::int64_t size) {
      return std::max(a.StepsOn(shape.name, size), b.StepsOn(shape.name, size));
    };
    const ApproachInfo& dearer = a.StepsOn(shape.name, 100) > b.StepsOn(shape.name, 100) ? a : b;
    const Candidate series{.id = {problem.name, a.name + " vs " + b.name, shape.name},
                           .sizes = GridOf(problem, dearer, shape.name),
                           .first_shape = &shape == problem.shapes.data(),
                           .usual_size = problem.usual_limit,
                           .steps = steps};
    for (const CaseId& id : Choose(series, choice)) {
      if (id.size > problem.max_size) continue;
      const auto name_for = [&](const ApproachInfo& approach) {
        return CaseId{id.problem, approach.name, id.shape, id.size}.Name();
      };
      matches.push_back({id.Name(), name_for(a), name_for(b)});
    }
  }
  return matches;
}

}  // namespace ladder::bench
