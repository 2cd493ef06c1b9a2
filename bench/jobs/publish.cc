#include "bench/jobs/publish.h"

#include <map>
#include <utility>
#include <vector>

#include "bench/process/run_program.h"
#include "bench/report/chart.h"
#include "bench/report/csv.h"
#include "bench/report/page.h"
#include "bench/support/files.h"

namespace ladder::bench {

std::optional<std::string> Draw(const std::string& script, const std::string& name,
                                Progress& progress) {
  if (!IsInstalled("gnuplot")) {
    progress.Note(
        "Charts need gnuplot, which is not installed. On Debian: sudo apt install gnuplot-nox");
    return std::nullopt;
  }
  Finished gnuplot = RunProgram({.argv = {"gnuplot", "--default-settings"}}, script, Deadline(60));
  if (gnuplot.ok()) return std::move(gnuplot.out);
  progress.Note("No chart of " + name + ": gnuplot " + gnuplot.status.Describe() + ": " +
                LastWords(gnuplot.err));
  return std::nullopt;
}

void Publish(const Results& results, const std::filesystem::path& folder, Progress& progress) {
  WriteFile(folder / "results.csv", RenderCsv(results));
  const std::vector<Chart> charts = PlanCharts(results, ImageFormat::kSvg);
  std::map<std::string, std::string> svg_by_stem;
  for (const Chart& chart : charts) {
    if (std::optional<std::string> svg = Draw(chart.script, chart.file_stem, progress)) {
      WriteFile(folder / (chart.file_stem + ".svg"), *svg);
      svg_by_stem[chart.file_stem] = std::move(*svg);
    } else if (!IsInstalled("gnuplot")) {
      break;
    }
  }
  WriteFile(folder / "index.html", RenderPage(results, charts, svg_by_stem));
}

}  // namespace ladder::bench
