#ifndef APPROACHES_KNAPSACK_TUNED_H_
#define APPROACHES_KNAPSACK_TUNED_H_

#include "approaches/knapsack/problem.h"

namespace ladder::knapsack {

// The approach tuned.
Value BestValue(const Bag& bag);

}  // namespace ladder::knapsack

#endif  // APPROACHES_KNAPSACK_TUNED_H_
