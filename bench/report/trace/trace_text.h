// A trace for a terminal, and the colours that its other forms share.

#ifndef BENCH_REPORT_TRACE_TRACE_TEXT_H_
#define BENCH_REPORT_TRACE_TRACE_TEXT_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "bench/results/trace.h"

namespace ladder::bench {

using Color = std::uint32_t;  // 0xRRGGBB

// A light colour for each state that is called more than once. It goes by the first trace that has
// the state, so that two pictures side by side agree.
using StateColors = std::map<std::string, Color>;
StateColors ColorRepeats(const std::vector<Trace>& traces);
// White for a state that is called once.
Color ColorOfCall(const TracedCall& call, const StateColors& colors);

// With null for `colors` it has no escape codes.
std::string RenderTraceText(const Trace& trace, const StateColors* colors);
std::string RenderTraceJson(const Trace& trace);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TRACE_TRACE_TEXT_H_
