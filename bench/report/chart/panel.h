// Which panels a race's chart has, and what is in each.

#ifndef BENCH_REPORT_CHART_PANEL_H_
#define BENCH_REPORT_CHART_PANEL_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/race.h"
#include "bench/analyze/spread.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/metric.h"

namespace ladder::bench {

struct Plotted {
  double size = 0;
  Spread value;
  std::string mark{};  // Such as the name of a cache that is outgrown here.
};

// One approach in one panel.
struct Curve {
  std::string name;  // Printable, and short enough for a label.
  Pen pen;
  std::vector<Plotted> points{};  // By rising size; not empty.
  std::optional<StopReason> stop{};
};

enum class PanelKind {
  kLogLog,      // A power of n is a straight line.
  kLinearSize,  // An exponential is a straight line.
  kOneSize,     // A dot for each approach.
};

struct Panel {
  PanelKind kind;
  Quantity metric;
  std::string title;
  std::string size_label;
  std::vector<Curve> curves{};  // Not empty.

  // All that the axes must hold.
  std::vector<double> Sizes() const;
  std::vector<double> Values() const;
  double WidestName() const;
};

// Time, heap and stack, then any further views. None if nothing was measured.
std::vector<Panel> PanelsOf(const Race& race, const std::vector<Cache>& caches);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_PANEL_H_
