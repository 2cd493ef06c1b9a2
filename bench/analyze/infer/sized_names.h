// Sizes that are only a part of a name: "BM_Sort<64>", "rows_256", "BM_Copy/4MiB".

#ifndef BENCH_ANALYZE_INFER_SIZED_NAMES_H_
#define BENCH_ANALYZE_INFER_SIZED_NAMES_H_

#include <vector>

#include "bench/results/series.h"

namespace ladder::bench {

// Takes the cases whose names differ in nothing but such a number out of `cases`, each of which has
// no parameter, and returns them as series with "n" in its place.
std::vector<Series> TakeSeriesSizedByName(std::vector<Series>& cases);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_INFER_SIZED_NAMES_H_
