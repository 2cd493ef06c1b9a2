// The results as one web page, which needs no network and no other file. Its script adds charts to
// explore; without it, and in print, the page shows the same results as images and tables.

#ifndef BENCH_REPORT_PAGE_PAGE_H_
#define BENCH_REPORT_PAGE_PAGE_H_

#include <map>
#include <string>
#include <vector>

#include "bench/report/chart/chart.h"
#include "bench/results/results.h"

namespace ladder::bench {

// `charts` are those planned for `results`, and `svg_by_stem` holds what gnuplot drew from them.
// In place of a chart that is missing there, the page says what to install.
std::string RenderPage(const Results& results, const std::vector<Chart>& charts,
                       const std::map<std::string, std::string>& svg_by_stem);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_PAGE_H_
