#include "bench/cli/run_benchmark.h"

#include <iostream>

#include "bench/analyze/infer/infer_catalogue.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/publish.h"
#include "bench/process/interrupt.h"
#include "bench/report/document/terminal.h"
#include "bench/report/text/table.h"
#include "bench/results/formats/timings_file.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/folder.h"

namespace ladder::bench {
namespace {

constexpr double kShareForDrawing = 0.06;

}  // namespace

int RunBenchmark(Harness& program, const BenchmarkRun& run) {
  OutFolder out(run.out, {"results.json", "results.csv", "index.html"}, run.options.arguments);
  const Deadline deadline((1 - kShareForDrawing) * run.budget_seconds);
  const WaitLimit waits(deadline);
  CatchInterrupts();
  Progress progress;
  const MeasuredBenchmark measured = MeasureBenchmark(program, run.options, deadline, progress);
  progress.Clear();
  const Results results = WithInferredCatalogue(ParseTimings(measured.json, run.name));
  const bool has_any = results.CountPoints() > 0;
  if (has_any) {
    Files files = ReportFiles(results);
    files["results.json"] = measured.json;
    out.Replace(files, "report");
  }
  std::cout << (run.json ? measured.json : ForTerminal(ResultsDocument(results))) << std::flush;
  if (has_any) progress.Note("Open " + (run.out / "index.html").string());
  if (measured.interrupted_by != 0) throw Interrupted(measured.interrupted_by);
  if (results.CountFaults() > 0) return kFinding;
  if (!has_any) throw JobError("nothing could be measured within the budget and the limits");
  return kAllWell;
}

}  // namespace ladder::bench
