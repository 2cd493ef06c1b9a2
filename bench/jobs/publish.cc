#include "bench/jobs/publish.h"

#include <array>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/jobs/progress.h"
#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/report/chart/chart.h"
#include "bench/report/chart/image_format.h"
#include "bench/report/page/page.h"
#include "bench/results/formats/results_csv.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "bench/support/folder.h"

namespace ladder::bench {
namespace {

std::optional<std::string> DrawBy(const Program& tool, const std::string& package,
                                  const std::string& script, const std::string& name,
                                  Progress& progress) {
  const std::string& command = tool.argv.front();
  if (!IsInstalled(command)) {
    progress.Note("Pictures need " + command +
                  ", which is not installed. On Debian: sudo apt install " + package);
    return std::nullopt;
  }
  Finished drawn = RunProgram(tool, script, Deadline(60));
  if (drawn.ok()) return std::move(drawn.out);
  progress.Note("No picture of " + name + ": " + command + " " + drawn.status.Describe() + ": " +
                LastWords(drawn.err));
  return std::nullopt;
}

}  // namespace

std::optional<std::string> DrawChart(const std::string& script, const std::string& name,
                                     Progress& progress) {
  return DrawBy({.argv = {"gnuplot", "--default-settings"}}, "gnuplot-nox", script, name, progress);
}

std::optional<std::string> DrawGraph(const std::string& graph, const std::string& name,
                                     Progress& progress) {
  return DrawBy({.argv = {"dot", "-Tsvg"}}, "graphviz", graph, name, progress);
}

Files ChartFiles(const std::vector<Chart>& charts, ImageFormat format, Progress& progress) {
  static constexpr std::array kExtensions = {".svg", ".png", ".pdf"};
  Files files;
  for (const Chart& chart : charts) {
    if (std::optional<std::string> image = DrawChart(chart.script, chart.file_stem, progress)) {
      files[chart.file_stem + kExtensions[static_cast<std::size_t>(format)]] = std::move(*image);
    } else if (!IsInstalled("gnuplot")) {
      break;
    }
  }
  return files;
}

Files ReportFiles(const Results& results, Progress& progress) {
  const std::vector<Chart> charts = PlanCharts(results, ImageFormat::kSvg);
  Files files = ChartFiles(charts, ImageFormat::kSvg, progress);
  std::map<std::string, std::string> svg_by_stem;
  for (const auto& [name, svg] : files) svg_by_stem[std::filesystem::path(name).stem()] = svg;
  files["index.html"] = RenderPage(results, charts, svg_by_stem);
  files["results.csv"] = RenderCsv(results);
  return files;
}

}  // namespace ladder::bench
