// Finds the trends in a file of measurements.

#ifndef BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_
#define BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_

#include <string>
#include <vector>

#include "bench/results/results.h"
#include "bench/results/trend.h"

namespace ladder::bench {

// Takes our results, any Google Benchmark JSON, or a CSV. Throws UsageError, naming `source`.
std::vector<Trend> ParseTrends(const std::string& text, const std::string& source);

// Time, heap, stack and work of some measurements of one series. Work is left out if none has it.
std::vector<Trend> TrendsOf(const std::string& name,
                            const std::vector<const Measurement*>& measurements);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TIMINGS_FILE_H_
