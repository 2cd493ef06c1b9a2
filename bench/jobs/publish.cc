#include "bench/jobs/publish.h"

#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/report/page/page.h"
#include "bench/results/formats/results_csv.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

// Throws JobError.
std::string DrawBy(const Program& tool, const std::string& package, const std::string& input,
                   const std::string& name) {
  const std::string& command = tool.argv.front();
  if (!IsInstalled(command)) {
    throw JobError("no picture of " + name + ": it needs " + command +
                   ", which is not installed. On Debian: sudo apt install " + package);
  }
  Finished drawn = RunProgram(tool, input, Deadline(60));
  if (drawn.ok()) return std::move(drawn.out);
  throw JobError("no picture of " + name + ": " + command + " " + drawn.status.Describe() + ": " +
                 LastWords(drawn.err));
}

}  // namespace

std::string DrawGraph(const std::string& graph, const std::string& name) {
  return DrawBy({.argv = {"dot", "-Tsvg"}}, "graphviz", graph, name);
}

Files ChartFiles(const std::vector<Chart>& charts, const std::string& format) {
  // A PNG has twice the pixels, to stay sharp when it is projected.
  const Program convert = {
      .argv = {"rsvg-convert", "--format=" + format, format == "png" ? "--zoom=2" : "--zoom=1"}};
  Files files;
  for (const auto& [stem, svg] : charts)
    files[absl::StrCat(stem, ".", format)] =
        format == "svg" ? svg : DrawBy(convert, "librsvg2-bin", svg, stem);
  return files;
}

Files ReportFiles(const Results& results) {
  Files files = ChartFiles(DrawSheets(results), "svg");
  files["index.html"] = RenderPage(results);
  files["results.csv"] = RenderCsv(results);
  return files;
}

}  // namespace ladder::bench
