// Gives results that came with no catalogue one, so that they are drawn as any others are.

#ifndef BENCH_ANALYZE_INFER_INFER_CATALOGUE_H_
#define BENCH_ANALYZE_INFER_INFER_CATALOGUE_H_

#include "bench/results/results.h"

namespace ladder::bench {

// Series that share sizes become the approaches of one problem, and so do cases that have no size,
// the fastest first. Where there are too many for a chart, their names part them.
Results WithInferredCatalogue(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_INFER_INFER_CATALOGUE_H_
