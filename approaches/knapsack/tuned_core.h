#ifndef APPROACHES_KNAPSACK_TUNED_CORE_H_
#define APPROACHES_KNAPSACK_TUNED_CORE_H_

#include <optional>

#include "approaches/knapsack/problem.h"

namespace ladder::knapsack {

// The best value, or nothing if it is not proved within about so many steps. A step is one choice
// in one frontier.
std::optional<Value> BestByCore(const Bag& bag, double most_steps);

}  // namespace ladder::knapsack

#endif  // APPROACHES_KNAPSACK_TUNED_CORE_H_
