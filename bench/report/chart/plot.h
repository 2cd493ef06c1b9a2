// The part of a panel that its axes span.

#ifndef BENCH_REPORT_CHART_PLOT_H_
#define BENCH_REPORT_CHART_PLOT_H_

#include <optional>
#include <string>

#include "bench/report/chart/axis.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"

namespace ladder::bench {

// The room that the ticks and titles take, left of a plot and under it.
inline constexpr double kUpAxisWidth = 56;
inline constexpr double kAcrossAxisHeight = 40;

struct Plot {
  Box box;
  Axis across;
  std::optional<Axis> up{};  // Without it, the plot has rows.

  double X(double value) const { return box.Across(across.Position(value)); }
  Spot At(double across_value, double up_value) const {
    return {X(across_value), box.Up(up->Position(up_value))};
  }

  void DrawAxes(const std::string& across_title, Canvas& canvas) const;
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_PLOT_H_
