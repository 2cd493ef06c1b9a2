#ifndef APPROACHES_SUBSET_SUM_TUNED_SIMPLIFY_H_
#define APPROACHES_SUBSET_SUM_TUNED_SIMPLIFY_H_

#include "approaches/subset_sum/problem.h"

namespace ladder::subset_sum {

// A smaller input, whose answer times `unit` is that of the whole. All its weights fit, and they
// rise roughly.
struct Simplified {
  Weights weights;
  Sum capacity;
  Sum unit;
};

Simplified Simplify(const Knapsack& knapsack);

}  // namespace ladder::subset_sum

#endif  // APPROACHES_SUBSET_SUM_TUNED_SIMPLIFY_H_
