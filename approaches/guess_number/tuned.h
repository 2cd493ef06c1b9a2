#ifndef APPROACHES_GUESS_NUMBER_TUNED_H_
#define APPROACHES_GUESS_NUMBER_TUNED_H_

#include <optional>

#include "approaches/guess_number/problem.h"

namespace ladder::guess_number {

// The tuned rung, with a band of one `parts`-th of each column. Empty if that proves too narrow.
std::optional<Cost> CostInBand(int n, int parts);

}  // namespace ladder::guess_number

#endif  // APPROACHES_GUESS_NUMBER_TUNED_H_
