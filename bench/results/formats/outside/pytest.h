// Reads what pytest-benchmark writes. A case's time is its median.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_PYTEST_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_PYTEST_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/results/formats/json.h"
#include "bench/results/formats/outside/printed.h"
#include "bench/results/formats/table/csv_table.h"
#include "bench/results/results.h"

namespace ladder::bench {

// `json` has a list of "benchmarks". Throws a std::exception on another form.
Results ParsePytestJson(const Json& json);

// None if it is not the table that pytest prints.
std::vector<CaseRow> PytestTableRows(const PrintedLines& lines);

// Of `pytest-benchmark compare --csv`. Empty if the table is not that.
std::optional<Results> ParsePytestCsv(const CsvTable& table, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_PYTEST_H_
