#ifndef APPROACHES_KNAPSACK_SPACE_OPTIMIZED_H_
#define APPROACHES_KNAPSACK_SPACE_OPTIMIZED_H_

#include "approaches/knapsack/problem.h"

namespace ladder::knapsack {

// The approach space-optimized, to which the tuned rung leaves a tiny capacity.
Value SolveByOneRow(const Bag& bag);

}  // namespace ladder::knapsack

#endif  // APPROACHES_KNAPSACK_SPACE_OPTIMIZED_H_
