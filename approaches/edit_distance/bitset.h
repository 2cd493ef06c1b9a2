#ifndef APPROACHES_EDIT_DISTANCE_BITSET_H_
#define APPROACHES_EDIT_DISTANCE_BITSET_H_

#include <string_view>

#include "approaches/edit_distance/problem.h"

namespace ladder::edit_distance {

// `steps` has, for each column, how much more its cell is than the one to its left. It comes as
// those of the row above `rows`, and is left as those of their last.
void CrossRows(std::string_view rows, std::string_view columns, Distance* steps);

}  // namespace ladder::edit_distance

#endif  // APPROACHES_EDIT_DISTANCE_BITSET_H_
