// What hyperfine exports. A case is named by its command, with {name} where a parameter stood,
// and then its parameters: "./sort {n}/n:1000".

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_HYPERFINE_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_HYPERFINE_H_

#include <optional>
#include <string>

#include "bench/results/formats/json.h"
#include "bench/results/formats/table/csv_table.h"
#include "bench/results/results.h"

namespace ladder::bench {

// `json` has a list of "results". Throws a std::exception on another form.
Results ParseHyperfineJson(const Json& json);

// Empty if the table is not hyperfine's. Throws UsageError, naming `source` and the line.
std::optional<Results> ParseHyperfineCsv(const CsvTable& table, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_HYPERFINE_H_
