// Judges times that were not taken in pairs, as saved ones never are.

#ifndef BENCH_ANALYZE_COMPARE_UNPAIRED_H_
#define BENCH_ANALYZE_COMPARE_UNPAIRED_H_

#include <cstddef>
#include <optional>

#include "bench/results/comparison.h"
#include "bench/results/reading.h"

namespace ladder::bench {

// Two runs of one build, minutes apart on a shared machine, differ by up to about this. No number
// of samples within a run can show it.
inline constexpr double kDriftBetweenRuns = 0.15;

// The clock that either case asks for; or the wall's, for threads.
std::optional<Clock> ClockAskedFor(const Point& before, const Point& after);

// Both sides are read by one clock. A change must stand out from the drift, while "same" says only
// that the two runs agree. `cases` is how many the comparison has.
Change UnpairedChange(const Reading& before, const Reading& after, double threshold,
                      std::size_t cases);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_COMPARE_UNPAIRED_H_
