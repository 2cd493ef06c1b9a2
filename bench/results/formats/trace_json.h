// A trace as a probe sends it.

#ifndef BENCH_RESULTS_FORMATS_TRACE_JSON_H_
#define BENCH_RESULTS_FORMATS_TRACE_JSON_H_

#include "bench/results/formats/json.h"
#include "bench/results/trace.h"

namespace ladder::bench {

Json ToJson(const Trace& trace);
Trace TraceFromJson(const Json& json);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TRACE_JSON_H_
