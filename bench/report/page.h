// The results as one web page, which needs no network, no script and no other file.

#ifndef BENCH_REPORT_PAGE_H_
#define BENCH_REPORT_PAGE_H_

#include <map>
#include <string>
#include <vector>

#include "bench/report/chart.h"
#include "bench/results/results.h"

namespace ladder::bench {

// `charts` are those planned for `results`, and `svg_by_stem` holds what gnuplot drew from them.
// In place of a chart that is missing there, the page says what to install.
std::string RenderPage(const Results& results, const std::vector<Chart>& charts,
                       const std::map<std::string, std::string>& svg_by_stem);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_H_
