#include "bench/results/catalogue.h"

#include <algorithm>
#include <cmath>

namespace ladder::bench {

std::optional<Claim> ApproachInfo::ClaimOn(const std::string& shape, Metric metric) const {
  const Claims& own = ClaimsOn(shape);
  return own.contains(metric) ? std::optional(own.at(metric)) : std::nullopt;
}

std::optional<double> ApproachInfo::StepsOn(const std::string& shape, std::int64_t size) const {
  const std::optional<Claim> claim = ClaimOn(shape, Metric::kTime);
  if (!claim) return std::nullopt;
  return std::exp(claim->growth.LogAt(std::max<std::int64_t>(1, size)));
}

std::optional<double> ApproachInfo::WorstSteps(std::int64_t size) const {
  std::optional<double> steps = StepsOn("", size);
  for (const auto& [shape, unused] : by_shape) steps = std::max(steps, StepsOn(shape, size));
  return steps;
}

std::vector<const ApproachInfo*> CheapestFirst(const ProblemInfo& problem, const std::string& shape,
                                               std::int64_t size, double max_steps) {
  std::vector<const ApproachInfo*> cheap;
  for (const ApproachInfo& approach : problem.approaches) {
    if (approach.StepsOn(shape, size).value_or(HUGE_VAL) <= max_steps)
      cheap.insert(cheap.begin(), &approach);
  }
  std::ranges::stable_sort(
      cheap, {}, [&](const ApproachInfo* approach) { return approach->StepsOn(shape, size); });
  return cheap;
}

}  // namespace ladder::bench
