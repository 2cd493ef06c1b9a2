#include "bench/results/case_sizes.h"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace ladder::bench {

std::vector<Arguments> SizesAlong(const ProblemInfo& problem, const std::string& shape,
                                  const Line& line, const Growth& growth, Density density,
                                  std::int64_t max_size) {
  std::vector<Arguments> sizes;
  for (const std::int64_t place :
       SizeGrid(growth, density, std::min(max_size, problem.parameters[line.lead()].max))) {
    const Arguments at = line.At(place);
    if (problem.WhyNot(shape, at).empty() && (line.alone || IsWithin(at, {max_size})))
      sizes.push_back(at);
  }
  return sizes;
}

std::vector<Arguments> SizesThroughUsual(const ProblemInfo& problem, const ApproachInfo& approach,
                                         const std::string& shape, Density density,
                                         std::int64_t max_size, double max_steps) {
  const Line line = {.through = problem.UsualSize(shape), .alone = std::nullopt};
  const Growth growth = approach.ClaimAlong(shape, Metric::kTime, line).value_or(Claim()).growth;
  std::vector<Arguments> sizes = SizesAlong(problem, shape, line, growth, density, max_size);
  std::erase_if(sizes, [&](const Arguments& at) {
    const std::optional<double> steps = approach.StepsOn(shape, at);
    return steps ? *steps > max_steps * (1 + 1e-9) : !IsWithin(at, line.through);
  });
  return sizes;
}

}  // namespace ladder::bench
