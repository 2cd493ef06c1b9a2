// A comparison for a terminal, a pull request and a program. Each lists the worst first.

#ifndef BENCH_REPORT_TEXT_COMPARISON_H_
#define BENCH_REPORT_TEXT_COMPARISON_H_

#include <string>

#include "bench/results/comparison.h"

namespace ladder::bench {

std::string RenderComparisonTable(const Comparison& comparison);
std::string RenderComparisonMarkdown(const Comparison& comparison);
std::string RenderComparisonJson(const Comparison& comparison);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_COMPARISON_H_
