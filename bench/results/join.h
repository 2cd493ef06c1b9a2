#ifndef BENCH_RESULTS_JOIN_H_
#define BENCH_RESULTS_JOIN_H_

#include <vector>

#include "bench/results/results.h"

namespace ladder::bench {

// Joins runs into one set of results. Shards of one build on one kind of machine simply add up.
// Runs that differ in CPU, compiler, commit or seed, or that share a case, are overlaid instead:
// each approach gets its run's label, as in "tuned [B]", so that no curve mixes two of them.
// `runs` is not empty.
Results JoinResults(std::vector<Results> runs);

// The same for files that ladder did not write. Where several have a series of one name, each
// bears the name of its file: "BM_Sort [old]".
Results JoinFiles(std::vector<Results> files);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_JOIN_H_
