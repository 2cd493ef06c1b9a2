#ifndef BENCH_RESULTS_FORMATS_TIMING_TABLE_H_
#define BENCH_RESULTS_FORMATS_TIMING_TABLE_H_

#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// The size is the column headed "n" or "size", or else the first of numbers. Each other column of
// numbers is a metric or a series, and columns of words tell series apart. Rows above the header
// are a title. Throws UsageError, naming `source` and the line.
Results ParseTimingTable(const std::string& text, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TIMING_TABLE_H_
