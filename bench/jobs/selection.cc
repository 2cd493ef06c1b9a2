#include "bench/jobs/selection.h"

#include <algorithm>
#include <cstddef>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/support/errors.h"
#include "bench/support/quoting.h"
#include "bench/support/suggest.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

bool Contains(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

template <class Info>
const Info& Select(const std::vector<Info>& list, const std::string& name,
                   const std::string& missing) {
  if (const Info* info = FindNamed(list, name)) return *info;
  std::vector<std::string> names;
  for (const Info& info : list) {
    if (!Contains(names, info.name)) names.push_back(info.name);
  }
  throw UsageError(absl::StrCat(missing, " \"", OneLine(name, 80), "\".", DidYouMean(name, names),
                                " Choose from: ", absl::StrJoin(names, ", ")));
}

template <class Info>
void RequireSomewhere(const std::vector<const ProblemInfo*>& problems,
                      std::vector<Info> ProblemInfo::* member,
                      const std::vector<std::string>& names, const std::string& missing) {
  std::vector<Info> all;
  for (const ProblemInfo* problem : problems)
    all.insert(all.end(), (problem->*member).begin(), (problem->*member).end());
  for (const std::string& name : names) {
    if (name != "all") Select(all, name, missing);
  }
}

}  // namespace

const ProblemInfo& SelectProblem(const Catalogue& catalogue, const std::string& name) {
  return Select(catalogue, name, "there is no problem");
}

const ApproachInfo& SelectApproach(const ProblemInfo& problem, const std::string& name) {
  return Select(problem.approaches, name, problem.name + " has no approach");
}

std::vector<const ApproachInfo*> SelectApproaches(const ProblemInfo& problem,
                                                  const std::vector<std::string>& names) {
  std::vector<const ApproachInfo*> chosen;
  for (const std::string& name : names) {
    const std::size_t before = chosen.size();
    for (const ApproachInfo& approach : problem.approaches) {
      if (approach.NameInSource() == name) chosen.push_back(&approach);
    }
    if (chosen.size() == before) chosen.push_back(&SelectApproach(problem, name));
  }
  return chosen;
}

std::vector<std::string> SelectFamilies(const std::vector<std::string>& cases,
                                        const std::vector<std::string>& names) {
  ProblemInfo program = {.name = "the program"};
  for (const std::string& name : cases) {
    const std::string family = name.substr(0, name.find('/'));
    const std::size_t label = family.ends_with(']') ? family.rfind(" [") : std::string::npos;
    if (!FindNamed(program.approaches, family))
      program.approaches.push_back(
          {.name = family, .build = label == std::string::npos ? "" : family.substr(label + 2)});
  }
  std::vector<std::string> families;
  for (const ApproachInfo* family : SelectApproaches(program, names))
    families.push_back(family->name);
  return families;
}

const ShapeInfo& SelectShape(const ProblemInfo& problem, const std::string& name) {
  return Select(problem.shapes, name, problem.name + " has no shape");
}

Arguments SelectSize(const ProblemInfo& problem, const std::string& shape, const Arguments& typed,
                     const std::string& flag) {
  const Arguments size = problem.Widened(shape, typed);
  if (const std::string why = problem.WhyNot(shape, size); !why.empty())
    throw UsageError(flag + why);
  return size;
}

std::vector<const ProblemInfo*> SelectProblems(const Catalogue& catalogue,
                                               const std::vector<std::string>& names) {
  for (const std::string& name : names) SelectProblem(catalogue, name);
  std::vector<const ProblemInfo*> problems;
  for (const ProblemInfo& problem : catalogue) {
    if (names.empty() || Contains(names, problem.name)) problems.push_back(&problem);
  }
  return problems;
}

std::vector<SeriesPlan> SelectSeries(const Catalogue& catalogue, const Selection& selection) {
  const std::vector<const ProblemInfo*> problems = SelectProblems(catalogue, selection.problems);
  std::vector<std::string> whole_names = selection.approaches;
  for (const ProblemInfo* problem : problems) {
    for (const ApproachInfo& approach : problem->approaches)
      std::erase(whole_names, approach.NameInSource());
  }
  RequireSomewhere(problems, &ProblemInfo::approaches, whole_names, "there is no approach");
  RequireSomewhere(problems, &ProblemInfo::shapes, selection.shapes, "there is no shape");
  const auto named = [](const std::vector<std::string>& names, const std::string& name) {
    return Contains(names, name) || Contains(names, "all");
  };

  std::vector<SeriesPlan> series;
  for (const ProblemInfo* problem : problems) {
    const ShapeInfo& fullest =
        *std::ranges::max_element(problem->shapes, {}, &ShapeInfo::parameters);
    for (const ShapeInfo& shape : problem->shapes) {
      const bool is_usual =
          &shape == problem->shapes.data() || (selection.adds_several && &shape == &fullest);
      if (!(selection.shapes.empty() ? is_usual : named(selection.shapes, shape.name))) continue;
      for (const ApproachInfo& approach : problem->approaches) {
        if (selection.approaches.empty() || named(selection.approaches, approach.name) ||
            named(selection.approaches, approach.NameInSource())) {
          series.push_back({.problem = problem, .approach = &approach, .shape = shape.name});
        }
      }
    }
  }
  if (series.empty()) throw UsageError("no problem has both such an approach and such a shape");

  std::vector<SeriesPlan> share;
  std::int64_t charts = 0;
  for (std::size_t i = 0; i < series.size(); ++i) {
    if (i == 0 || series[i].problem != series[i - 1].problem ||
        series[i].shape != series[i - 1].shape)
      ++charts;
    if ((charts - 1) % selection.shard.count + 1 == selection.shard.index)
      share.push_back(series[i]);
  }
  if (share.empty())
    throw UsageError("--shard: this share is empty, since the run has only " +
                     Counted(charts, "chart"));
  return share;
}

}  // namespace ladder::bench
