#ifndef APPROACHES_EDIT_DISTANCE_SPACE_OPTIMIZED_SOLUTION_H_
#define APPROACHES_EDIT_DISTANCE_SPACE_OPTIMIZED_SOLUTION_H_

#include <cstddef>
#include <string_view>
#include <vector>

#include "approaches/edit_distance/problem.h"

namespace ladder::edit_distance {

// The distance from all of one string to each prefix of the other.
using LastRowFinder = std::vector<Distance> (*)(std::string_view from, std::string_view to);

// How many letters of `to` go with the upper half of the other string.
std::size_t BestSplit(std::string_view upper, std::string_view lower, std::string_view to,
                      LastRowFinder last_row);

// From at most one letter, or to none.
Script AlignShort(std::string_view from, std::string_view to);

}  // namespace ladder::edit_distance

#endif  // APPROACHES_EDIT_DISTANCE_SPACE_OPTIMIZED_SOLUTION_H_
