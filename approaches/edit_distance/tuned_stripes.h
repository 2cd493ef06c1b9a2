#ifndef APPROACHES_EDIT_DISTANCE_TUNED_STRIPES_H_
#define APPROACHES_EDIT_DISTANCE_TUNED_STRIPES_H_

#include <string_view>

#include "approaches/edit_distance/problem.h"

namespace ladder::edit_distance {

// By Myers's bits, in a band. There must be no more rows than columns.
Distance DistanceByStripes(std::string_view rows, std::string_view columns);

}  // namespace ladder::edit_distance

#endif  // APPROACHES_EDIT_DISTANCE_TUNED_STRIPES_H_
