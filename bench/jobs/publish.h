// The files that a report consists of, and the tools that some of them need.

#ifndef BENCH_JOBS_PUBLISH_H_
#define BENCH_JOBS_PUBLISH_H_

#include <string>
#include <vector>

#include "bench/report/chart/sheet.h"
#include "bench/results/results.h"
#include "bench/support/folder.h"

namespace ladder::bench {

// The SVG that Graphviz makes of a graph. Throws JobError.
std::string DrawGraph(const std::string& graph, const std::string& name);

// `format` is "svg", or else one that rsvg-convert writes. Throws JobError if that fails.
Files ChartFiles(const std::vector<Chart>& charts, const std::string& format);

// results.csv, the charts and index.html.
Files ReportFiles(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_PUBLISH_H_
