#include "bench/jobs/explain.h"

#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/jobs/answer_groups.h"
#include "bench/jobs/publish.h"
#include "bench/jobs/read_input.h"
#include "bench/jobs/solve.h"
#include "bench/report/trace/trace_graph.h"
#include "bench/report/trace/trace_page.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/folder.h"

namespace ladder::bench {
namespace {

// Tracing is slow, and no more than this many steps could be taken in a second.
constexpr double kTracedStepsPerSecond = 1e9;

// An approach without its source is given the benefit of the doubt.
bool HasHooks(const ApproachInfo& approach) {
  return approach.source.empty() || absl::StrContains(approach.source, "LADDER_TRACE");
}

void RequireHooks(const ProblemInfo& problem, const ApproachInfo& approach) {
  std::vector<std::string> traced;
  for (const ApproachInfo& other : problem.approaches) {
    if (HasHooks(other)) traced.push_back(other.name);
  }
  if (HasHooks(approach)) return;
  throw UsageError(
      absl::StrCat(approach.name, " has none of the hooks of ladder/trace.h",
                   traced.empty() ? "" : ". These have: ", absl::StrJoin(traced, ", ")));
}

}  // namespace

std::vector<Trace> TraceEach(Subject& subject, const ProblemInfo& problem,
                             const std::vector<std::string>& approaches, const TextInput& input,
                             const TraceOptions& options, Progress& progress) {
  std::vector<Trace> traces;
  for (const std::string& name : approaches) {
    const ApproachInfo& approach = *FindNamed(problem.approaches, name);
    const std::string advice = ". Exact counts need the whole run, so try a smaller input";
    if (IsHopeless(problem, approach, input.size, options.seconds * kTracedStepsPerSecond)) {
      throw UsageError(absl::StrCat(
          name, " cannot finish: ", TimeOutlook(problem, approach, input.size), advice));
    }
    try {
      progress.Show(static_cast<double>(traces.size()) / approaches.size(), name);
      Case c = CaseOfText(problem, input);
      c.id.approach = name;
      Trace& trace = traces.emplace_back(
          subject.Record(c, options.shown, RoomyLaunch(), Deadline(options.seconds)));
      if (trace.calls == 0) RequireHooks(problem, approach);
    } catch (const CaseStopped& stop) {
      if (stop.reason() == StopReason::kDeclined)
        throw UsageError(name + " declines: " + stop.what());
      throw JobError(name + " " + stop.what() + (IsFault(stop.reason()) ? "" : advice));
    }
  }
  progress.Clear();
  return traces;
}

void PublishTraces(const std::vector<Trace>& traces, const StateColors& colors,
                   const std::filesystem::path& folder, Progress& progress) {
  Files files = {{"explain.html", RenderTracePage(traces, colors)}};
  for (const Trace& trace : traces) {
    if (auto svg = DrawGraph(RenderTraceGraph(trace, colors), trace.approach, progress))
      files["explain." + trace.approach + ".svg"] = std::move(*svg);
  }
  ReplaceFiles(folder, "explain", files);
}

}  // namespace ladder::bench
