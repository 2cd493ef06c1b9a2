// The results as charts, each a script for gnuplot to draw.

#ifndef BENCH_REPORT_CHART_CHART_H_
#define BENCH_REPORT_CHART_CHART_H_

#include <string>
#include <vector>

#include "bench/report/chart/geometry.h"
#include "bench/report/chart/image_format.h"
#include "bench/results/results.h"

namespace ladder::bench {

// A part of a chart that can be read on its own.
struct Crop {
  std::string description;
  Box box;
};

struct Chart {
  // "stone-game-iii.random". Letters, digits, '-', '_' and one '.'; unique even if case is ignored.
  std::string file_stem;
  // For the standard input of gnuplot 5.4 or later, which writes the image to standard output.
  std::string script;
  std::string problem;
  std::string shape;
  Box bounds;
  std::vector<Crop> crops;
};

// A chart for each problem and shape.
std::vector<Chart> PlanCharts(const Results& results, ImageFormat format);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_CHART_H_
