// Reads what pytest-benchmark writes.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_PYTEST_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_PYTEST_H_

#include <optional>
#include <string>

#include "bench/results/formats/table/csv_table.h"
#include "bench/results/results.h"

namespace ladder::bench {

// Of `pytest-benchmark compare --csv`. Empty if the table is not that.
std::optional<Results> ParsePytestCsv(const CsvTable& table, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_PYTEST_H_
