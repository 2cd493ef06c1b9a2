// A tree of calls as a graph for Graphviz's dot.

#ifndef BENCH_REPORT_TRACE_TRACE_GRAPH_H_
#define BENCH_REPORT_TRACE_TRACE_GRAPH_H_

#include <string>

#include "bench/report/trace/trace_text.h"
#include "bench/results/trace.h"

namespace ladder::bench {

std::string RenderTraceGraph(const Trace& trace, const StateColors& colors);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TRACE_TRACE_GRAPH_H_
