// Brings saved results of an earlier format up to date.

#ifndef BENCH_RESULTS_FORMATS_MIGRATE_H_
#define BENCH_RESULTS_FORMATS_MIGRATE_H_

#include "bench/results/formats/json.h"

namespace ladder::bench {

inline constexpr int kResultsFormat = 2;

// Throws a std::exception if these are not results, or are of a later format.
void MigrateResults(Json& json);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_MIGRATE_H_
