#include "bench/results/join.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/results/catalogue.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

template <class Info>
void AddMissing(std::vector<Info>& list, const std::vector<Info>& more) {
  for (const Info& info : more) {
    if (!FindNamed(list, info.name)) list.push_back(info);
  }
}

void AddCases(Results& results, const Results& more) {
  for (ProblemInfo& problem : results.catalogue) {
    if (const ProblemInfo* twin = FindNamed(more.catalogue, problem.name)) {
      if (twin->parameters.size() > problem.parameters.size())
        problem.parameters = twin->parameters;
      AddMissing(problem.shapes, twin->shapes);
      AddMissing(problem.approaches, twin->approaches);
      std::ranges::stable_sort(problem.approaches, {}, [](const ApproachInfo& approach) {
        return approach.rung.value_or(Rung::kNone);
      });
    }
  }
  AddMissing(results.catalogue, more.catalogue);
  results.origins.insert(results.origins.end(), more.origins.begin(), more.origins.end());

  for (const Series& added : more.series) {
    Series& series = results.SeriesOf(added.id);
    if (series.parameters.size() != added.parameters.size()) {
      throw UsageError("these results do not agree on how many parameters " + added.id.Name() +
                       " has, so they cannot be drawn together");
    }
    series.without_unit = added.without_unit;
    series.starts_process = added.starts_process;
    series.points.insert(series.points.end(), added.points.begin(), added.points.end());
    series.stops.insert(series.stops.end(), added.stops.begin(), added.stops.end());
    std::ranges::sort(series.points, {}, &Point::at);
    // One run may have got past the case at which the other stopped.
    std::set<Arguments> cases;
    for (const Point& point : series.points) cases.insert(point.at);
    std::erase_if(series.stops, [&](const Stop& stop) { return !cases.insert(stop.at).second; });
  }
}

// All that must be the same for two times to belong on one curve.
std::vector<std::string> TraitsOf(const Context& context) {
  const Platform& platform = context.platform;
  return {platform.cpu,   platform.vector_target, platform.compiler,
          platform.flags, platform.commit,        absl::StrCat("seed ", context.seed)};
}

bool AddsUp(const Results& results, const Results& more) {
  std::set<std::string> measured;
  for (const Results* run : {&results, &more}) {
    for (const Series& series : run->series) {
      for (const Point& point : series.points) {
        if (!measured.insert(series.CaseName(point.at)).second) return false;
      }
    }
  }
  return TraitsOf(results.context) == TraitsOf(more.context);
}

// What sets `run` apart from the others; or, if nothing does, when it was taken.
std::string Distinction(const Results& run, const std::vector<Results>& all) {
  const std::vector<std::string> traits = TraitsOf(run.context);
  std::vector<std::string> own;
  for (std::size_t i = 0; i < traits.size(); ++i) {
    const auto differs = [&](const Results& other) {
      return TraitsOf(other.context)[i] != traits[i];
    };
    if (std::ranges::any_of(all, differs) && !traits[i].empty()) own.push_back(traits[i]);
  }
  return own.empty() ? run.context.date : absl::StrJoin(own, " · ");
}

void Label(Results& run, const std::string& label) {
  const std::string suffix = " [" + label + "]";
  for (ProblemInfo& problem : run.catalogue) {
    for (ApproachInfo& approach : problem.approaches) approach.name += suffix;
  }
  for (Series& series : run.series) series.id.approach += suffix;
}

void KeepWhatIsShared(Platform& platform, const Platform& other) {
  if (platform.cpu != other.cpu) {
    platform.caches.clear();
    platform.num_cpus = platform.mhz_per_cpu = 0;
  }
  for (const auto trait : {&Platform::cpu, &Platform::vector_target, &Platform::compiler,
                           &Platform::flags, &Platform::commit}) {
    if (platform.*trait != other.*trait) (platform.*trait).clear();
  }
}

}  // namespace

Results JoinFiles(std::vector<Results> files) {
  std::map<std::string, std::set<const Results*>> holders;
  std::multiset<std::string> stems;
  const auto stem = [](const Results& file) {
    return std::filesystem::path(file.origins[0].file).stem().string();
  };
  for (const Results& file : files) {
    stems.insert(stem(file));
    for (const Series& series : file.series) holders[series.id.approach].insert(&file);
  }
  Results joined{.context = files.front().context};
  for (Results& file : files) {
    const std::string label = stems.count(stem(file)) > 1 ? file.origins[0].file : stem(file);
    for (Series& series : file.series) {
      if (holders[series.id.approach].size() > 1) {
        series.id.approach += " [" + label + "]";
        if (!series.name_parts.empty()) series.name_parts[0] += " [" + label + "]";
      }
      joined.series.push_back(std::move(series));
    }
    KeepWhatIsShared(joined.context.platform, file.context.platform);
    if (file.context.date != joined.context.date) joined.context.date.clear();
    joined.origins.push_back(file.origins[0]);
  }
  return joined;
}

Results JoinResults(std::vector<Results> runs) {
  std::vector<Results> unlike;
  for (Results& run : runs) {
    const auto like =
        std::ranges::find_if(unlike, [&](const Results& other) { return AddsUp(other, run); });
    if (like == unlike.end()) {
      unlike.push_back(std::move(run));
    } else {
      AddCases(*like, run);
    }
  }
  if (unlike.size() == 1) return std::move(unlike.front());

  Results joined{.context = unlike.front().context};
  for (std::size_t i = 0; i < unlike.size(); ++i) {
    const std::string label =
        i < 26 ? std::string(1, static_cast<char>('A' + i)) : std::to_string(i + 1);
    joined.context.platform.runs.push_back(
        absl::StrCat("[", label, "] ", Distinction(unlike[i], unlike)));
    KeepWhatIsShared(joined.context.platform, unlike[i].context.platform);
    Label(unlike[i], label);
    AddCases(joined, unlike[i]);
  }
  return joined;
}

}  // namespace ladder::bench
