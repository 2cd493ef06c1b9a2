// What JMH exports. A rate becomes the time of one operation, and a profiler's rows become
// counters.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_JMH_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_JMH_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/results/formats/json.h"
#include "bench/results/formats/outside/printed.h"
#include "bench/results/formats/table/csv_table.h"
#include "bench/results/results.h"

namespace ladder::bench {

// The table at the end of its log. None if it is not that.
std::vector<CaseRow> JmhTableRows(const PrintedLines& lines);

// `json` is a list. Throws a std::exception on another form.
Results ParseJmhJson(const Json& json);

// Empty if the table is not JMH's. Throws UsageError, naming `source` and the line.
std::optional<Results> ParseJmhCsv(const CsvTable& table, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_JMH_H_
