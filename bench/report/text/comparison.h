#ifndef BENCH_REPORT_TEXT_COMPARISON_H_
#define BENCH_REPORT_TEXT_COMPARISON_H_

#include <string>

#include "bench/report/document/document.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

Document ComparisonDocument(const Comparison& comparison);

// It has the rows that the document leaves out.
std::string RenderComparisonJson(const Comparison& comparison);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_COMPARISON_H_
