// Verdicts that need no clock.

#ifndef BENCH_ANALYZE_COMPARE_CHANGES_H_
#define BENCH_ANALYZE_COMPARE_CHANGES_H_

#include <cstddef>
#include <optional>
#include <vector>

#include "bench/results/comparison.h"
#include "bench/results/reading.h"

namespace ladder::bench {

// "Broken" or "incomparable", with the reason, if the two cannot be compared for time.
std::optional<Change> ObstacleBetween(const Reading& before, const Reading& after,
                                      const Judge& judge = {});

// Heap, stack, allocations, work and instructions, as far as both have them, from one launch of
// each side or more. Where launches of one side differ, the sides must lie further apart than that,
// or it is "unsure".
std::vector<Change> CountedChanges(const std::vector<Reading>& before,
                                   const std::vector<Reading>& after, double threshold);

void SortWorstFirst(std::vector<Change>& changes);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_COMPARE_CHANGES_H_
