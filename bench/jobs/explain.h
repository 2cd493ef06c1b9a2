// Traces approaches on one input, and draws what they did.

#ifndef BENCH_JOBS_EXPLAIN_H_
#define BENCH_JOBS_EXPLAIN_H_

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bench/harness/suite/suite.h"
#include "bench/jobs/progress.h"
#include "bench/report/trace/trace_text.h"
#include "bench/results/catalogue.h"
#include "bench/results/trace.h"
#include "bench/support/folder.h"

namespace ladder::bench {

struct TraceOptions {
  int shown = 150;
  double seconds = 60;
};

// Throws UsageError if an approach has no hooks or declines, and JobError if it does not finish.
std::vector<Trace> TraceEach(Suite& suite, const ProblemInfo& problem,
                             const std::vector<std::string>& approaches, const TextInput& input,
                             const TraceOptions& options, Progress& progress);

// Writes explain.html and a picture of each. Unless a `format` is asked for, those are SVG, and are
// left out if Graphviz is missing.
void PublishTraces(const ProblemInfo& problem, const std::vector<Trace>& traces,
                   const StateColors& colors, const std::optional<std::string>& format,
                   OutFolder& out, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_EXPLAIN_H_
