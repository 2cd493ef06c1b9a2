// How well one class of growth explains a trend.
//
// The model is (c g(n) + b h(n) + a) s(n), where h is the term just below g, a is a fixed overhead,
// and s is a staircase that rises, as the caches make a time do, or else falls, as under a JIT. Its
// cost is minus the logarithm of its likelihood, on a log scale so that every size counts alike,
// with a charge for each extra that it takes.

#ifndef BENCH_ANALYZE_GROWTH_GROWTH_MODEL_H_
#define BENCH_ANALYZE_GROWTH_GROWTH_MODEL_H_

#include <cmath>
#include <cstddef>
#include <vector>

#include "bench/analyze/growth/trend.h"
#include "ladder/claim.h"

namespace ladder::bench {

// For each number that is fitted.
inline constexpr double kParameterCharge = 3;

struct Explanation {
  Growth growth;
  double cost = HUGE_VAL;
  double constant = 0;  // c
  double scatter = 0;   // The deviation of what is left, in log space.
  double climb = 0;     // The whole rise of the staircase, in log space.
  std::size_t steps = 0;
  bool warms_up = false;  // The staircase falls.
};

// `points` rise in size, and their values are above zero. Only a time gets a staircase.
Explanation Explain(const std::vector<Observation>& points, const Growth& growth, bool is_time);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_GROWTH_MODEL_H_
