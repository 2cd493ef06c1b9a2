// Tells a count that has stopped growing, before any class is fitted to it.

#ifndef BENCH_ANALYZE_GROWTH_LEVEL_H_
#define BENCH_ANALYZE_GROWTH_LEVEL_H_

#include <vector>

#include "bench/analyze/growth/trend.h"
#include "bench/results/metric.h"

namespace ladder::bench {

// `counts` are of an exact metric, by rising size, and there are at least kFewestSizes of them.
bool IsLevel(const std::vector<Observation>& counts, Metric metric);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_GROWTH_LEVEL_H_
