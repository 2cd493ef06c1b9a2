// What Google Benchmark prints on a terminal, with or without its colours and its heading.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_BENCHMARK_CONSOLE_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_BENCHMARK_CONSOLE_H_

#include <optional>
#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// Empty if no line is such a row. All other lines are passed over.
std::optional<Results> ParseBenchmarkConsole(const std::string& text);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_BENCHMARK_CONSOLE_H_
