// What nanobench writes. A case's time is that of one unit of its batch, as its own table has it,
// and its complexityN is its size.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_NANOBENCH_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_NANOBENCH_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/results/formats/json.h"
#include "bench/results/formats/outside/printed.h"
#include "bench/results/formats/table/csv_table.h"

namespace ladder::bench {

// None if it is not that.
std::vector<CaseRow> NanobenchTableRows(const PrintedLines& lines);

// `json` has a list of "results". Throws a std::exception on another form.
Results ParseNanobenchJson(const Json& json);

// Empty if the table is not nanobench's. Throws UsageError, naming `source` and the line.
std::optional<Results> ParseNanobenchCsv(const CsvTable& table, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_NANOBENCH_H_
