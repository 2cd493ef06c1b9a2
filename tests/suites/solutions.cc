// A problem with solutions: the positions of some values whose sum is the greatest.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "ladder/approach.h"
#include "ladder/problem.h"
#include "ladder/solution.h"
#include "tests/suites/sum.h"

namespace ladder::fixtures::solutions {
namespace {

using Taken = std::vector<std::size_t>;
struct Gains : Sum {
  using Solution = Taken;
};

const Problem<Gains> kGains([] {
  ProblemSpec<Gains> spec = SumProblem<Gains>("gains");
  spec.evaluate = [](const List& values, const Taken& taken) {
    RequireRisingPositions(taken, values.size());
    std::int64_t sum = 0;
    for (const std::size_t i : taken) sum += values[i];
    return sum;
  };
  return spec;
}());

template <int kLeast>
Taken AllFrom(const List& values) {
  Taken taken;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] >= kLeast) taken.push_back(i);
  }
  return taken;
}

const Approach<Gains> kValue(Linear<Gains>("value", [](const List& values) {
  std::int64_t sum = 0;
  for (const std::int32_t value : values) sum += std::max(value, 0);
  return sum;
}));
const Approach<Gains> kPositive({.name = "positive", .recover = AllFrom<1>});
const Approach<Gains> kWithZeros({.name = "with-zeros", .recover = AllFrom<0>});
const Approach<Gains> kTooFew({.name = "too-few", .recover = AllFrom<2>});
const Approach<Gains> kBackwards({.name = "backwards", .recover = [](const List& values) {
                                    Taken taken = AllFrom<1>(values);
                                    std::ranges::reverse(taken);
                                    return taken;
                                  }});

}  // namespace
}  // namespace ladder::fixtures::solutions
