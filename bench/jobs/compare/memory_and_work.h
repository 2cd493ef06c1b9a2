// Compares what a trial run counts by itself: heap, stack, allocations and work.

#ifndef BENCH_JOBS_COMPARE_MEMORY_AND_WORK_H_
#define BENCH_JOBS_COMPARE_MEMORY_AND_WORK_H_

#include <string>
#include <vector>

#include "bench/jobs/compare/setup.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

// Whether the sides counted their work on one vector target, as far as is known.
bool CountWorkAlike(const ComparisonSetup& setup);

// Counts repeat exactly, unless they hang on addresses, as the path through a hash table does, or
// on threads. So a difference is believed only once launches at other addresses show it too.
std::vector<Change> CompareMemoryAndWork(ComparisonSetup& setup, const Both<std::string>& names,
                                         double threshold, Both<Reading> trials,
                                         const Deadline& deadline);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_MEMORY_AND_WORK_H_
