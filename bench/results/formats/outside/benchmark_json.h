// Google Benchmark's JSON, of any version, ours included.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_BENCHMARK_JSON_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_BENCHMARK_JSON_H_

#include <map>
#include <string>
#include <vector>

#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/results/series.h"

namespace ladder::bench {

// A case's time is its CPU time, unless its name says that it asks for real or manual time. Throws
// UsageError, naming `source`.
Results ParseBenchmarkJson(const std::string& text, const std::string& source);

// A row for each sample and each stop, as the library would write them.
std::string WriteBenchmarkJson(const Context& context, const std::vector<Reading>& cases,
                               const std::map<std::string, Stop>& stops);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_BENCHMARK_JSON_H_
