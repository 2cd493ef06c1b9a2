// Verdicts that need no pairing.

#ifndef BENCH_ANALYZE_CHANGES_H_
#define BENCH_ANALYZE_CHANGES_H_

#include <cstddef>
#include <optional>
#include <vector>

#include "bench/results/comparison.h"
#include "bench/results/reading.h"

namespace ladder::bench {

// Two runs of one build, minutes apart on a shared machine, differ by up to about this. No number
// of samples within a run can show it.
inline constexpr double kDriftBetweenRuns = 0.15;

// "Broken" or "incomparable", with the reason, if the two cannot be compared for time.
std::optional<Change> ObstacleBetween(const Reading& before, const Reading& after,
                                      const Judge& judge = {});

// Heap, stack, allocations and work, as far as both have them, from one launch of each side or
// more. Where launches of one side differ, the sides must lie further apart than that, or it is
// "unsure".
std::vector<Change> CountedChanges(const std::vector<Reading>& before,
                                   const std::vector<Reading>& after, double threshold);

// For times that were not taken in pairs. `cases` is how many the comparison has.
Change UnpairedChange(const Reading& before, const Reading& after, double threshold,
                      std::size_t cases);

void SortWorstFirst(std::vector<Change>& changes);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_CHANGES_H_
