// Reads any Google Benchmark JSON, up to version 1.9, ours included.

#ifndef BENCH_RESULTS_FORMATS_BENCHMARK_JSON_H_
#define BENCH_RESULTS_FORMATS_BENCHMARK_JSON_H_

#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// A case's time is its CPU time, unless its name says that it asks for real or manual time.
// Each number in its name is an argument. No name is given twice: a second case with the name N is
// called "N #2". Throws UsageError, naming `source`.
Results ParseBenchmarkJson(const std::string& text, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_BENCHMARK_JSON_H_
