#include "bench/jobs/worst/worst.h"

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/growth/claims.h"
#include "bench/analyze/growth/classes.h"
#include "bench/harness/scorer.h"
#include "bench/jobs/selection.h"
#include "bench/jobs/verify/stretches.h"
#include "bench/jobs/worst/conclusion.h"
#include "bench/jobs/worst/faults.h"
#include "bench/jobs/worst/search.h"
#include "bench/jobs/worst/trials.h"
#include "bench/process/interrupt.h"
#include "bench/support/errors.h"

namespace ladder::bench::worst {
namespace {

Metric ClaimedMetric(Metric searched) {
  return searched == Metric::kWork ? Metric::kTime : searched;
}

// The steepest that the approach admits to, on any shape with the sizes of the usual one.
std::optional<std::pair<Formula, Claim>> WorstClaim(const SeriesPlan& plan, Metric metric,
                                                    const Line& line) {
  std::vector<std::string> shapes;
  if (line.through.size() == plan.problem->parameters.size()) shapes.emplace_back("");
  for (const ShapeInfo& shape : plan.problem->shapes) {
    if (shape.parameters == line.through.size()) shapes.push_back(shape.name);
  }
  std::optional<std::pair<Formula, Claim>> steepest;
  for (const std::string& shape : shapes) {
    const std::optional<Claim> claim = plan.approach->ClaimAlong(shape, metric, line);
    if (claim && (!steepest || std::is_gt(CompareGrowth(claim->growth, steepest->second.growth))))
      steepest = {*plan.approach->ClaimOn(shape, metric), *claim};
  }
  return steepest;
}

// Those that take every parameter come first, since the first decides which sizes there are.
std::vector<std::string> StartingShapes(const ProblemInfo& problem,
                                        std::vector<std::string> names) {
  for (const std::string& name : names) SelectShape(problem, name);
  if (!names.empty()) return names;
  for (const ShapeInfo& shape : problem.shapes) names.push_back(shape.name);
  std::ranges::stable_sort(names, std::greater(),
                           [&](const std::string& name) { return problem.ParametersOn(name); });
  return names;
}

void RequireSearchable(const SeriesPlan& plan, const Scorer& scorer, Metric metric) {
  if (scorer.parts().empty() && !scorer.mutates()) {
    throw JobError(absl::StrCat(
        "the inputs of ", plan.problem->name,
        " cannot be searched: they are not numbers, strings, or lists and tuples of them, and "
        "the problem has no mutation. Give it a .mutate; see ladder/problem.h"));
  }
  if (plan.approach->prebuilt && metric != Metric::kHeap) {
    throw JobError(absl::StrCat(plan.approach->name, " works in a prebuilt library, so its ",
                                NameOf(metric), " cannot be counted. Try --metric heap"));
  }
}

// As `verify` would see it: with more work, if that may tell the classes apart.
Fit FitUsual(Harness& harness, const SeriesPlan& plan, const Stretch& stretch,
             const WorstOptions& options) {
  constexpr std::size_t kSizes = 10;
  constexpr std::int64_t kFurtherFactor = 8;
  const Metric metric = ClaimedMetric(options.metric);
  const Claim claim = plan.approach->ClaimAlong(plan.shape, metric, stretch.line).value_or(Claim());
  const auto fit = [&](const VerifyOptions& counting) {
    return CheckClaim(GrowthSampler(harness, plan, stretch, counting).Sample(kSizes), metric, claim)
        .measured;
  };
  Fit first = fit(options.counting);
  if (!first.growth || first.also.empty() || first.growth->IsExponential() ||
      options.counting.max_work > kAnyWork / kFurtherFactor)
    return first;
  Fit further = fit({options.counting.max_work * kFurtherFactor, options.counting.seed});
  return std::move(further.growth ? further : first);
}

// It stops only just after a try, so that the count of them is enough to repeat it.
void SearchUntil(const Deadline& deadline, std::int64_t tries, Search& search, const Trials& trials,
                 const std::string& name, Progress& progress) {
  while (trials.tries() < tries) {
    const std::int64_t before = trials.tries();
    if (!search.Step() || (trials.tries() > before && deadline.Passed())) return;
    progress.Show(std::max(deadline.ShareUsed(), 1.0 * trials.tries() / tries), name);
  }
}

}  // namespace

WorstCase FindWorst(Harness& harness, const ProblemInfo& problem, const ApproachInfo& approach,
                    WorstOptions options, Progress& progress) {
  const Deadline budget(options.seconds);
  options.shapes = StartingShapes(problem, options.shapes);
  const SeriesPlan plan = {&problem, &approach, options.shapes[0]};
  const Stretch stretch = StretchesToVerify(plan).back();
  const std::unique_ptr<Scorer> own_scorer = harness.OpenScorer(plan.id(), options.metric);
  Scorer& scorer = *own_scorer;
  RequireSearchable(plan, scorer, options.metric);

  const auto claim = WorstClaim(plan, ClaimedMetric(options.metric), stretch.line);
  WorstCase found = {.problem = problem.name,
                     .approach = approach.name,
                     .metric = options.metric,
                     .parameter = problem.parameters[0].name,
                     .along = problem.Phrase(stretch.line),
                     .usual_shape = plan.shape,
                     .usual = FitUsual(harness, plan, stretch, options),
                     .claimed = claim ? ToString(claim->first) : ""};

  Faults faults(harness, problem, approach.name, scorer);
  Trials trials(plan, stretch, options, scorer, faults);
  Search search(stretch, scorer, trials, options.counting);
  // Some is kept back for counting the inputs again. However long the usual class took, the search
  // gets half.
  const Deadline deadline(
      std::max(options.seconds / 2, budget.SecondsLeft() - std::min(options.seconds / 4, 2.0)));
  try {
    SearchUntil(deadline, options.tries.value_or(INT64_MAX), search, trials,
                problem.name + "/" + approach.name, progress);
  } catch (const Interrupted& interrupt) {
    found.interrupted_by = interrupt.signal;
    scorer.Forget();
  }
  found.tries = trials.tries();
  if (!trials.HasFailedTooOften()) search.Finish();
  Conclude({harness, plan, options, scorer, faults, trials, search.levels()},
           claim ? std::optional(claim->second) : std::nullopt, found);
  return found;
}

}  // namespace ladder::bench::worst
