// Problems whose answers may differ and still agree. They give no readers or printers of their own.

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "ladder/approach.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/random.h"
#include "tests/suites/sum.h"

namespace ladder::fixtures::judged {
namespace {

using Reals = std::vector<double>;
struct Total {
  using Input = Reals;
  using Answer = double;
};

Reals Fractions(std::int64_t size, Random& random) {
  Reals values(size);
  for (double& value : values) value = random.Fraction();
  return values;
}

const Problem<Total> kTotal({.name = "total",
                             .shapes = {{"random", "", Fractions}},
                             .tolerance = 1e-9});
const Approach<Total> kForward(Linear<Total>("forward", [](const Reals& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}));
const Approach<Total> kBackward(Linear<Total>("backward", [](const Reals& values) {
  return std::accumulate(values.rbegin(), values.rend(), 0.0);
}));
const Approach<Total> kSingle(Linear<Total>("single", [](const Reals& values) -> double {
  return static_cast<float>(std::accumulate(values.begin(), values.end(), 0.0));
}));

// Where any largest value is.
struct Peak {
  using Input = List;
  using Answer = std::int64_t;
};

const Problem<Peak> kPeak({
    .name = "peak",
    .shapes = {{"ties", "",
                [](std::int64_t size, Random& random) { return RandomList(size, 0, 2, random); }}},
    .judge =
        [](const List& values, const std::int64_t& answer, const std::int64_t& reference) {
          return values.at(answer) >= values.at(reference);
        },
});
const Approach<Peak> kFirst(Linear<Peak>("first", [](const List& values) {
  return std::ranges::max_element(values) - values.begin();
}));
const Approach<Peak> kLast(Linear<Peak>("last", [](const List& values) {
  return values.rend() - std::max_element(values.rbegin(), values.rend()) - 1;
}));
const Approach<Peak> kFront(Linear<Peak>("front",
                                         [](const List& /*values*/) -> std::int64_t { return 0; }));

}  // namespace
}  // namespace ladder::fixtures::judged
