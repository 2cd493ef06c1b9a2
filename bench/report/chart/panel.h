// One picture of a race. Files, slides and the page all show the same panels.
//
// A kind of panel is a file in kinds/, which the build finds by itself. NAME.cc defines
// `std::vector<Panel> NAME::Panels(const Race&, const Platform&)`.

#ifndef BENCH_REPORT_CHART_PANEL_H_
#define BENCH_REPORT_CHART_PANEL_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/palette.h"
#include "bench/results/catalogue.h"
#include "bench/results/metric.h"
#include "bench/results/results.h"

namespace ladder::bench {

struct Panel {
  std::string name;  // For `report --panel`.
  std::string title;
  bool on_sheet = false;  // It is a part of the race's usual chart.
  bool is_map = false;    // It is of the shape as a whole. Such panels have a sheet of their own.

  // Set where one name has a panel for each of several sizes. The first is the one to export.
  std::optional<std::int64_t> size{};

  Box needs;  // The least room for `draw`, as a box at the origin.
  // What belongs to an approach is in groups with its index as `data-approach`.
  std::function<void(const Box&, Canvas&)> draw;
  std::string note{};  // For the page: what the title leaves to be explained.
};

using PanelKind = std::vector<Panel> (*)(const Race&, const Platform&);
std::vector<PanelKind> PanelKinds();

// Of every kind.
std::vector<Panel> PanelsOf(const Race& race, const Platform& platform);

// The width at which the panels of a sheet line up. A map has its own.
double SharedWidth(const std::vector<Panel>& panels);

// How an approach is drawn.
struct Legend {
  std::string name;  // Printable, and short enough for a label.
  Pen pen;
  std::string index{};  // Among the problem's approaches.
};
Legend LegendOf(const Race& race, const Entrant& entrant);

// The one that has the time of merely reading the input, or null; and how that time is drawn.
const Entrant* TimedItsReading(const Race& race);
inline Legend ReadingLegend() { return {"reading the input", kNeutralPen}; }

// Plain numbers, if a file gave no unit.
Unit UnitIn(const Race& race, Metric metric);

// "n (stones)", for an axis.
std::string AxisTitle(const ParameterInfo& parameter);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_PANEL_H_
