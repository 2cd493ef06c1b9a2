#include "bench/jobs/explain.h"

#include <memory>
#include <set>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/jobs/publish.h"
#include "bench/jobs/read_input.h"
#include "bench/jobs/solve.h"
#include "bench/measure/answer_judge.h"
#include "bench/report/trace/trace_graph.h"
#include "bench/report/trace/trace_grid.h"
#include "bench/report/trace/trace_page.h"
#include "bench/report/trace/trace_words.h"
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

// The lowest rung, and for a table the first that has one. They only serve to say what was saved,
// so one that takes long or fails is left out.
std::vector<Trace> TraceLowerRungs(Suite& suite, const ProblemInfo& problem,
                                   const ApproachInfo& approach, const Trace& trace,
                                   const TextInput& input) {
  constexpr double kLowerRungSeconds = 1;
  std::set<const ApproachInfo*> lower = {problem.approaches.data()};
  if (trace.room > 0)
    lower.insert(std::to_address(
        std::ranges::find(problem.approaches, Rung::kBottomUp, &ApproachInfo::rung)));
  std::vector<Trace> traces;
  for (const ApproachInfo* other : lower) {
    if (other >= &approach || !HasHooks(*other) ||
        IsHopeless(problem, *other, input.size, kLowerRungSeconds * kTracedStepsPerSecond))
      continue;
    Case c = CaseOfText(problem, input);
    c.id.approach = other->name;
    try {
      traces.push_back(suite.Record(c, 1, RoomyLaunch(), Deadline(kLowerRungSeconds)));
    } catch (const CaseStopped&) {
      continue;
    }
  }
  return traces;
}

}  // namespace

std::vector<Trace> TraceEach(Suite& suite, const ProblemInfo& problem,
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
          suite.Record(c, options.shown, RoomyLaunch(), Deadline(options.seconds)));
      if (trace.calls == 0) RequireHooks(problem, approach);
      trace.savings = SavingsOf(trace, TraceLowerRungs(suite, problem, approach, trace, input));
    } catch (const CaseStopped& stop) {
      if (stop.reason() == StopReason::kDeclined)
        throw UsageError(name + " declines: " + stop.what());
      throw JobError(name + " " + stop.what() + (IsFault(stop.reason()) ? "" : advice));
    }
  }
  progress.Clear();
  return traces;
}

void PublishTraces(const ProblemInfo& problem, const std::vector<Trace>& traces,
                   const StateColors& colors, const std::optional<std::string>& format,
                   OutFolder& out, Progress& progress) {
  std::vector<Chart> graphs;
  std::string failure;
  for (const Trace& trace : traces) {
    try {
      graphs.push_back({"explain." + trace.approach,
                        trace.table.empty()
                            ? DrawGraph(RenderTraceGraph(trace, colors), trace.approach)
                            : DrawTraceTables(trace)});
    } catch (const JobError& error) {
      if (format) throw;
      failure = error.what();
    }
  }
  if (!failure.empty()) progress.Note("There is " + failure);
  Files files = ChartFiles(graphs, format.value_or("svg"));
  files["explain.html"] = RenderTracePage(problem, traces, colors);
  out.Replace(files, "explain");
}

}  // namespace ladder::bench
