// The few things that a reader would want to know of a problem, beyond which approach to pick.

#ifndef BENCH_REPORT_TEXT_HIGHLIGHTS_H_
#define BENCH_REPORT_TEXT_HIGHLIGHTS_H_

#include <span>
#include <string>
#include <vector>

#include "bench/analyze/race/race.h"

namespace ladder::bench {

// `races` are all those of one problem.
std::vector<std::string> HighlightsOf(std::span<const Race> races);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_HIGHLIGHTS_H_
