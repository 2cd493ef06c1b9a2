// The results as text for a terminal.

#ifndef BENCH_REPORT_TEXT_TABLE_H_
#define BENCH_REPORT_TEXT_TABLE_H_

#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// A block for each problem and shape, then any warnings. No line is longer than 100 code points.
std::string RenderTable(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_TABLE_H_
