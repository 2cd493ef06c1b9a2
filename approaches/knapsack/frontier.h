#ifndef APPROACHES_KNAPSACK_FRONTIER_H_
#define APPROACHES_KNAPSACK_FRONTIER_H_

#include <span>

#include "approaches/knapsack/problem.h"

namespace ladder::knapsack {

// The weight and value of each choice that fits, and that no other beats on both. Both rise.
Items Frontier(std::span<const Item> items, Weight capacity);

}  // namespace ladder::knapsack

#endif  // APPROACHES_KNAPSACK_FRONTIER_H_
