#ifndef APPROACHES_SUBSET_SUM_TUNED_WINDOW_H_
#define APPROACHES_SUBSET_SUM_TUNED_WINDOW_H_

#include "approaches/subset_sum/problem.h"

namespace ladder::subset_sum {

// The largest sum within `capacity`, by a bitset. No weight may be above the capacity, and `total`,
// their sum, must be. Any order gives the answer, and the lightest first gives it soonest.
Sum BestByWindow(const Weights& weights, Sum total, Sum capacity);

}  // namespace ladder::subset_sum

#endif  // APPROACHES_SUBSET_SUM_TUNED_WINDOW_H_
