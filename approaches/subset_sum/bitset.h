#ifndef APPROACHES_SUBSET_SUM_BITSET_H_
#define APPROACHES_SUBSET_SUM_BITSET_H_

#include "approaches/subset_sum/problem.h"

namespace ladder::subset_sum {

// The approach bitset, to which the tuned rung leaves inputs that are too small to prepare.
Sum SolveByWords(const Knapsack& knapsack);

}  // namespace ladder::subset_sum

#endif  // APPROACHES_SUBSET_SUM_BITSET_H_
