// What Catch2's benchmarks report, in versions 2 and 3. A case's time is its mean.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_CATCH2_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_CATCH2_H_

#include <stdexcept>
#include <string>
#include <vector>

#include "bench/results/formats/outside/printed.h"

namespace ladder::bench {

// None if it is not that.
std::vector<CaseRow> Catch2ConsoleRows(const PrintedLines& lines);

// The same, but it throws std::invalid_argument if the XML is damaged.
std::vector<CaseRow> Catch2XmlRows(const std::string& text);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_CATCH2_H_
