// Has gnuplot and Graphviz draw, and writes what a report consists of.

#ifndef BENCH_JOBS_PUBLISH_H_
#define BENCH_JOBS_PUBLISH_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/progress.h"
#include "bench/report/chart/chart.h"
#include "bench/report/chart/image_format.h"
#include "bench/results/results.h"
#include "bench/support/folder.h"

namespace ladder::bench {

// The image that a gnuplot script or a graph makes. If there is none, a note says why.
std::optional<std::string> DrawChart(const std::string& script, const std::string& name,
                                     Progress& progress);
std::optional<std::string> DrawGraph(const std::string& graph, const std::string& name,
                                     Progress& progress);

// A file for each chart that could be drawn.
Files ChartFiles(const std::vector<Chart>& charts, ImageFormat format, Progress& progress);

// results.csv, the charts and index.html. Without gnuplot, only the charts are missing.
Files ReportFiles(const Results& results, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_PUBLISH_H_
