// Traces of one input as a page that steps through them.

#ifndef BENCH_REPORT_TRACE_TRACE_PAGE_H_
#define BENCH_REPORT_TRACE_TRACE_PAGE_H_

#include <string>
#include <vector>

#include "bench/report/trace/trace_text.h"
#include "bench/results/catalogue.h"
#include "bench/results/trace.h"

namespace ladder::bench {

std::string RenderTracePage(const ProblemInfo& problem, const std::vector<Trace>& traces,
                            const StateColors& colors);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TRACE_TRACE_PAGE_H_
