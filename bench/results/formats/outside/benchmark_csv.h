// Google Benchmark's CSV, after any preamble.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_BENCHMARK_CSV_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_BENCHMARK_CSV_H_

#include <optional>
#include <string>

#include "bench/results/formats/table/csv_table.h"
#include "bench/results/results.h"

namespace ladder::bench {

// Empty if the table is not that. Throws UsageError, naming `source` and the line.
std::optional<Results> ParseBenchmarkCsv(const CsvTable& table, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_BENCHMARK_CSV_H_
