// The sizes of the grid at which one approach can be tried on one shape.

#ifndef BENCH_RESULTS_CASE_SIZES_H_
#define BENCH_RESULTS_CASE_SIZES_H_

#include <cstdint>
#include <string>
#include <vector>

#include "bench/results/catalogue.h"
#include "bench/results/line.h"
#include "bench/support/arguments.h"
#include "bench/support/size_grid.h"
#include "ladder/claim.h"

namespace ladder::bench {

// Those on `line` that the shape can make, rising. No parameter that moves is past `max_size`.
std::vector<Arguments> SizesAlong(const ProblemInfo& problem, const std::string& shape,
                                  const Line& line, const Growth& growth, Density density,
                                  std::int64_t max_size);

// Those on the way to the usual size and past it, with all parameters in proportion, while the
// approach claims at most `max_steps`. With no claim they end at the usual size.
std::vector<Arguments> SizesThroughUsual(const ProblemInfo& problem, const ApproachInfo& approach,
                                         const std::string& shape, Density density,
                                         std::int64_t max_size, double max_steps);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_CASE_SIZES_H_
