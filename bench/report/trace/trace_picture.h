// The boxes of a trace. Each says at which steps it matters, for the page's script.

#ifndef BENCH_REPORT_TRACE_TRACE_PICTURE_H_
#define BENCH_REPORT_TRACE_TRACE_PICTURE_H_

#include <string>

#include "bench/report/markup.h"
#include "bench/report/trace/trace_source.h"
#include "bench/report/trace/trace_text.h"
#include "bench/results/trace.h"

namespace ladder::bench {

// As it is after the last step.
Markup PictureOf(const Trace& trace, const TraceSource& source, const StateColors& colors);

// What its colours mean.
std::string KeyToPicture(const Trace& trace);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TRACE_TRACE_PICTURE_H_
