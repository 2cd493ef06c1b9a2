// Makes observations fit to be fitted.

#ifndef BENCH_ANALYZE_GROWTH_OBSERVATIONS_H_
#define BENCH_ANALYZE_GROWTH_OBSERVATIONS_H_

#include <cstddef>
#include <optional>
#include <vector>

#include "bench/analyze/growth/trend.h"

namespace ladder::bench {

// Fewer cannot show a class.
inline constexpr std::size_t kFewestSizes = 4;

// One for each size from 1 up, rising, with the median of its values. Past a few dozen sizes,
// neighbours on a log scale are represented by their middle one.
std::vector<Observation> BySize(std::vector<Observation> observations);

// Without the times that are only a few ticks of a coarse clock, as far as they can be spared.
std::vector<Observation> WithoutCoarseTicks(std::vector<Observation> times);

// The largest sizes, as far as they are well above the least value. That stands for the start-up,
// and is taken off.
std::vector<Observation> AboveStartup(const std::vector<Observation>& points);

// Without the lone times that lie far off the line between their neighbours. Times must be above 0.
std::vector<Observation> WithoutOutliers(std::vector<Observation> times);

// Where code that changes path at some size has done so: the first count after the last lone jump
// in a smooth curve. From there on the constant is another. Empty if any count is 0.
std::optional<std::size_t> LastSwitch(const std::vector<Observation>& counts);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_OBSERVATIONS_H_
