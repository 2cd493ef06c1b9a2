// Reads a file of timings, whichever format it has.

#ifndef BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_
#define BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_

#include <string>

#include "bench/results/formats/column_choice.h"
#include "bench/results/results.h"

namespace ladder::bench {

// Takes our results, what the tools in outside/ write, or any table. Throws UsageError, naming
// `source`.
Results ParseTimings(const std::string& text, const std::string& source,
                     const ColumnChoice& choice = {});

// The same for a comparison, which goes by times. So they must have a unit, and a case that has
// none is one that stopped.
Results ParseComparableTimings(const std::string& text, const std::string& source,
                               const ColumnChoice& choice);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_
