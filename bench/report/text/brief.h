#ifndef BENCH_REPORT_TEXT_BRIEF_H_
#define BENCH_REPORT_TEXT_BRIEF_H_

#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// What to pick, in a line or two for each problem; then any faults, and the warning of noise.
std::string RenderBrief(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_BRIEF_H_
