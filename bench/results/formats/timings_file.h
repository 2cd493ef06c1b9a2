// Reads a file of timings, whichever format it has.

#ifndef BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_
#define BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_

#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// Takes our results, any Google Benchmark JSON, or a CSV. Throws UsageError, naming `source`.
Results ParseTimings(const std::string& text, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_
