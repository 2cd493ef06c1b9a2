// What the page's script must know beside the charts. scripts/data.js describes each field.

#ifndef BENCH_REPORT_PAGE_PAGE_DATA_H_
#define BENCH_REPORT_PAGE_PAGE_DATA_H_

#include <span>
#include <string>

#include "bench/analyze/race/race.h"

namespace ladder::bench {

// The JSON of one problem, from its races. There must be at least one.
std::string ProblemData(std::span<const Race> races);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_PAGE_DATA_H_
