// How likely some values are, if they are of one class of growth.
//
// A value is (c g(n) + b h(n) + a) times a level, times noise. Here h is the term just below g, and
// a is a fixed overhead. The level mostly stays as it is, but may step at any size: as a cache is
// outgrown, a JIT or another path sets in, or the machine gets busy. The likelihood is summed over
// all the places where it may have stepped, and over all amounts of noise, so neither is guessed.

#ifndef BENCH_ANALYZE_GROWTH_GROWTH_MODEL_H_
#define BENCH_ANALYZE_GROWTH_GROWTH_MODEL_H_

#include <cmath>

#include "bench/analyze/growth/observations.h"
#include "ladder/claim.h"

namespace ladder::bench {

struct Explanation {
  Growth growth;
  // Minus the logarithm of the likelihood, with a charge for each of b and a that it needs.
  double cost = HUGE_VAL;
  double constant = 0;  // c, times the level.
};

// The curve has three points or more, and all its values are above zero. A cost above `most_cost`
// may be overstated, which saves most of the work.
Explanation Explain(const Curve& curve, const Growth& growth, double most_cost = HUGE_VAL);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_GROWTH_MODEL_H_
