// Reads a table of timings as students and spreadsheets leave them. docs/your-timings.md has the
// rules.

#ifndef BENCH_RESULTS_FORMATS_TABLE_TIMING_TABLE_H_
#define BENCH_RESULTS_FORMATS_TABLE_TIMING_TABLE_H_

#include <string>

#include "bench/results/formats/column_choice.h"
#include "bench/results/formats/table/csv_table.h"
#include "bench/results/results.h"

namespace ladder::bench {

// Throws UsageError, naming `source` and the line; or the flag that is needed, if there are two
// plausible readings.
Results ParseTimingTable(const CsvTable& table, const std::string& source,
                         const ColumnChoice& choice);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_TIMING_TABLE_H_
