#ifndef APPROACHES_SUBSET_SUM_TUNED_MEET_H_
#define APPROACHES_SUBSET_SUM_TUNED_MEET_H_

#include <optional>

#include "approaches/subset_sum/problem.h"

namespace ladder::subset_sum {

// The largest sum within `capacity`; or nothing, as soon as it is clear that more than `allowance`
// sums would have to be listed. It is quickest if the weights rise.
std::optional<Sum> MeetInTheMiddle(const Weights& weights, Sum capacity, double allowance);

}  // namespace ladder::subset_sum

#endif  // APPROACHES_SUBSET_SUM_TUNED_MEET_H_
