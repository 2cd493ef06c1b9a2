#include "bench/results/catalogue.h"

#include <algorithm>
#include <cmath>

namespace ladder::bench {

double ApproachInfo::StepsOn(const std::string& shape, std::int64_t size) const {
  return std::exp(ClaimsOn(shape).time.growth.LogAt(std::max<std::int64_t>(1, size)));
}

double ApproachInfo::WorstSteps(std::int64_t size) const {
  double steps = StepsOn("", size);
  for (const auto& [shape, unused] : by_shape) steps = std::max(steps, StepsOn(shape, size));
  return steps;
}

std::vector<const ApproachInfo*> CheapestFirst(const ProblemInfo& problem, const std::string& shape,
                                               std::int64_t size, double max_steps) {
  std::vector<const ApproachInfo*> cheap;
  for (const ApproachInfo& approach : problem.approaches) {
    if (approach.StepsOn(shape, size) <= max_steps) cheap.insert(cheap.begin(), &approach);
  }
  std::ranges::stable_sort(
      cheap, {}, [&](const ApproachInfo* approach) { return approach->StepsOn(shape, size); });
  return cheap;
}

}  // namespace ladder::bench
