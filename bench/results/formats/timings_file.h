// Reads a file of timings, whichever format it has.

#ifndef BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_
#define BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_

#include <string>

#include "bench/results/formats/column_choice.h"
#include "bench/results/results.h"

namespace ladder::bench {

// Takes our results; Google Benchmark's JSON, CSV or console output; hyperfine's or JMH's JSON or
// CSV; or any table. Throws UsageError, naming `source`.
Results ParseTimings(const std::string& text, const std::string& source,
                     const ColumnChoice& choice = {});

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_
