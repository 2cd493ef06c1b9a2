#include "bench/jobs/run/plan_cases.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>

#include "bench/jobs/selection.h"
#include "bench/results/case_sizes.h"
#include "bench/results/line.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

// Every approach takes the common grid, so that all meet. An exponential one needs even steps as
// well, which are only for its own curve; and one that claims no time may be such a one.
std::vector<Growth> GrowthsToPlanBy(const SeriesPlan& plan, const Line& line) {
  std::vector<Growth> growths = {Growth()};
  const bool has_claim = plan.approach->ClaimOn(plan.shape, Metric::kTime).has_value();
  for (const ApproachInfo& approach : plan.problem->approaches) {
    const auto claim = approach.ClaimAlong(plan.shape, Metric::kTime, line);
    if (claim && (!claim->growth.IsExponential() || !has_claim || &approach == plan.approach))
      growths.push_back(claim->growth);
  }
  return growths;
}

// Powers of ten to well past the usual size: a few, or with a full density up to six.
std::vector<std::int64_t> MapSteps(const ParameterInfo& parameter, Density density,
                                   std::int64_t max_size) {
  constexpr std::int64_t kLeastTop = 1000;
  const std::int64_t top = std::min(
      {std::max(kLeastTop, 10 * std::min(parameter.usual, max_size)), parameter.max, max_size});
  const std::vector<std::int64_t> decades = SizeGrid({}, Density::kDecades, top);
  const std::size_t most = density == Density::kFull ? 6 : 3;
  std::vector<std::int64_t> steps;
  for (std::size_t i = 0; i < decades.size(); i += (decades.size() + most - 1) / most)
    steps.push_back(decades[i]);
  return steps;
}

}  // namespace

std::vector<PlannedCase> CasesToClimb(const SeriesPlan& plan, Density density,
                                      std::int64_t max_size) {
  const ProblemInfo& problem = *plan.problem;
  const Arguments usual = problem.UsualSize(plan.shape);
  std::map<Arguments, Purpose> purposes;  // Of two for one size, the later stands.
  const auto add = [&](const Arguments& at, Purpose purpose) {
    if (IsWithin(at, {max_size}) && problem.WhyNot(plan.shape, at).empty()) purposes[at] = purpose;
  };
  if (usual.size() == 2) {
    for (const std::int64_t first : MapSteps(problem.parameters[0], density, max_size)) {
      for (const std::int64_t second : MapSteps(problem.parameters[1], density, max_size))
        add({first, second}, Purpose::kMap);
    }
  }

  Line line = {usual};
  for (std::size_t i = 0; i < usual.size(); ++i)
    line.through[i] = std::min({usual[i], problem.parameters[i].max, max_size});
  const auto add_along = [&](Density wanted, std::int64_t end, Purpose purpose) {
    for (const Growth& growth : GrowthsToPlanBy(plan, line)) {
      for (const Arguments& at : SizesAlong(problem, plan.shape, line, growth, wanted, end))
        add(at, purpose);
    }
  };
  for (line.alone = 0; *line.alone < usual.size(); ++*line.alone) {
    // An exponential cannot take the long steps of an outline.
    const auto is_exponential = [](const Growth& growth) { return growth.IsExponential(); };
    const bool outline_first = std::ranges::none_of(GrowthsToPlanBy(plan, line), is_exponential);
    add_along(density, max_size, outline_first ? Purpose::kDetail : Purpose::kCurve);
    if (outline_first) add_along(Density::kDecades, max_size, Purpose::kCurve);
  }
  add(usual, Purpose::kUsual);

  std::vector<PlannedCase> cases;
  cases.reserve(purposes.size());
  for (const auto& [at, purpose] : purposes) cases.push_back({at, purpose});
  return cases;
}

void UseNamedSizes(const std::vector<Arguments>& sizes, std::vector<SeriesPlan>& plans) {
  const auto suits = [](const Arguments& size, const SeriesPlan& plan) {
    return size.size() == 1 || size.size() == plan.problem->ParametersOn(plan.shape);
  };
  for (const Arguments& size : sizes) {
    if (std::ranges::none_of(plans, [&](const SeriesPlan& plan) { return suits(size, plan); }))
      throw UsageError("--sizes: " + plans.back().problem->WhyNot(plans.back().shape, size));
  }
  for (SeriesPlan& plan : plans) {
    std::set<Arguments> own;
    for (const Arguments& size : sizes) {
      if (suits(size, plan)) own.insert(SelectSize(*plan.problem, plan.shape, size, "--sizes: "));
    }
    for (const Arguments& at : own) plan.cases.push_back({at});
  }
  std::erase_if(plans, [](const SeriesPlan& plan) { return plan.cases.empty(); });
}

}  // namespace ladder::bench
