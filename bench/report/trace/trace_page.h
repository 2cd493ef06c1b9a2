// Traces of one input as a web page that steps forward and back. Without a script, it shows the
// end.

#ifndef BENCH_REPORT_TRACE_TRACE_PAGE_H_
#define BENCH_REPORT_TRACE_TRACE_PAGE_H_

#include <string>
#include <vector>

#include "bench/report/trace/trace_text.h"
#include "bench/results/trace.h"

namespace ladder::bench {

// `traces` is not empty.
std::string RenderTracePage(const std::vector<Trace>& traces, const StateColors& colors);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TRACE_TRACE_PAGE_H_
