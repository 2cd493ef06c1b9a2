#ifndef APPROACHES_EDIT_DISTANCE_TUNED_BAND_H_
#define APPROACHES_EDIT_DISTANCE_TUNED_BAND_H_

#include <cstddef>
#include <functional>

#include "approaches/edit_distance/problem.h"

namespace ladder::edit_distance {

// Does what CrossRows does, for the rows [top, bottom) and the columns [first, end). `steps` is
// that of column 0, and kSpareSteps can be read past the last.
using CrossStripe = std::function<void(Distance top, Distance bottom, Distance first, Distance end,
                                       Distance* steps)>;
inline constexpr Distance kSpareSteps = 64;

// Of a table with no more rows than columns, in stripes of `height` rows. Only the first may be
// lower.
Distance DistanceInBand(Distance rows, Distance columns, Distance height, const CrossStripe& cross);

}  // namespace ladder::edit_distance

#endif  // APPROACHES_EDIT_DISTANCE_TUNED_BAND_H_
