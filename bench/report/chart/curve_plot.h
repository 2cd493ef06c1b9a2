// Draws curves against size, each named where its data ends.

#ifndef BENCH_REPORT_CHART_CURVE_PLOT_H_
#define BENCH_REPORT_CHART_CURVE_PLOT_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/race/spread.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/panel.h"
#include "bench/results/metric.h"

namespace ladder::bench {

struct Plotted {
  double size = 0;
  Spread value;
  std::string mark{};  // The name of a cache that is outgrown here.
};

struct DrawnCurve {
  Legend legend;
  std::vector<Plotted> points{};  // By rising size.
  std::string readout{};          // Its value at each of the race's sizes, with '|' between.
  std::optional<Symbol> end{};
};

struct CurvePlot {
  Unit unit;
  bool linear;  // In the size, so that an exponential is a straight line.
  std::string size_title;
  std::vector<DrawnCurve> curves{};

  // The least room for Draw, as a box at the origin.
  Box Needs() const;
  void Draw(const Box& box, Canvas& canvas) const;
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_CURVE_PLOT_H_
