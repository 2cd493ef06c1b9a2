#ifndef BENCH_JOBS_COMPARE_SIDE_DIFFERENCES_H_
#define BENCH_JOBS_COMPARE_SIDE_DIFFERENCES_H_

#include <string>
#include <vector>

#include "bench/jobs/compare/side.h"

namespace ladder::bench {

// A sentence for each way in which the sides' machines or builds differ. Only what both sides know
// is held against them.
std::vector<std::string> SideDifferences(const ComparedSide& before, const ComparedSide& after);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_SIDE_DIFFERENCES_H_
