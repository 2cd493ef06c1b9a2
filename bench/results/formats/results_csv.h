// The results as CSV, for spreadsheets and data frames.

#ifndef BENCH_RESULTS_FORMATS_RESULTS_CSV_H_
#define BENCH_RESULTS_FORMATS_RESULTS_CSV_H_

#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// RFC 4180, with a header and a row for each case. `status` is "ok", or else the reason for a stop,
// whose figures are empty. Text that a spreadsheet would run as a formula gets a leading
// apostrophe.
std::string RenderCsv(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_RESULTS_CSV_H_
