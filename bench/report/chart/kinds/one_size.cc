// A race at a single size: a row and a dot for each approach. Bars would mislead, since a
// logarithmic scale has no start to measure their lengths from.

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/analyze/race/spread.h"
#include "bench/report/chart/axis.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/plot.h"
#include "bench/report/chart/quantity.h"
#include "bench/results/metric.h"
#include "bench/results/results.h"

namespace ladder::bench::one_size {
namespace {

constexpr double kMinDotsWidth = 230;
constexpr double kRowHeight = 24;
constexpr double kNameGap = 12;
constexpr double kFigureWidth = 74;
constexpr int kMaxTicks = 4;

struct Row {
  Legend legend;
  Spread value;
};

struct Rows {
  Unit unit;
  std::string size_title;
  std::vector<Row> rows{};
  double names_width = 0;

  void Add(const Legend& legend, const Spread& value) {
    rows.push_back({legend, value});
    names_width = std::max(names_width, TextWidth(legend.name, kNameText) + kNameGap);
  }
};

void Draw(const Rows& panel, const Box& box, Canvas& canvas) {
  std::vector<double> values;
  for (const Row& row : panel.rows) values.insert(values.end(), {row.value.low, row.value.high});
  const Plot plot = {.box = {.left = box.left + panel.names_width,
                             .top = box.top,
                             .width = box.width - panel.names_width - kFigureWidth,
                             .height = box.height - kAcrossAxisHeight},
                     .across = Axis::Logarithmic(values, panel.unit, kMaxTicks)};
  plot.DrawAxes(panel.size_title, canvas);

  const double pitch = plot.box.height / panel.rows.size();
  double y = box.top + pitch / 2;
  for (const auto& [legend, value] : panel.rows) {
    Canvas row;
    row.DrawText({box.left, y}, legend.name, kNameText);
    row.DrawLines({{{plot.box.left, y}, {plot.box.Right(), y}}}, "grid");
    if (value.high > value.low)
      row.DrawCurve({{plot.X(value.low), y}, {plot.X(value.high), y}}, {});
    row.DrawSymbol({plot.X(value.median), y}, Symbol::kDot);
    row.DrawText({box.Right(), y}, FormatValue(value.median, panel.unit), kPlainText,
                 Align::kRight);
    canvas.DrawGroup({{"class", legend.pen.Class()}, {"data-approach", legend.index}}, row);
    y += pitch;
  }
}

}  // namespace

std::vector<Panel> Panels(const Race& race, const Platform& /*platform*/) {
  if (race.Sizes().size() != 1) return {};
  std::vector<Panel> panels;
  std::vector<Quantity> quantities = {
      {Metric::kTime}, {Metric::kHeap}, {Metric::kStack}, {Metric::kResident}, {Metric::kWork}};
  quantities.insert(quantities.end(), kStructureQuantities.begin(), kStructureQuantities.end());
  std::ranges::copy(CountedQuantities(race), std::back_inserter(quantities));
  const std::string& means = race.parameter().means;
  const bool says_what = race.line.through.size() == 1 && !means.empty();
  for (const Quantity& quantity : quantities) {
    const Metric metric = quantity.metric;
    Rows panel{UnitIn(race, metric),
               race.At(race.Sizes().front()) + (says_what ? " (" + means + ")" : "")};
    for (const Entrant& entrant : race.entrants) {
      const auto value =
          entrant.points.empty() ? std::nullopt : quantity.Of(entrant.points[0], race.line);
      if (value) panel.Add(LegendOf(race, entrant), *value);
    }
    if (panel.rows.empty()) continue;
    if (const Entrant* reader = TimedItsReading(race); reader && metric == Metric::kTime)
      panel.Add(ReadingLegend(), *Quantity{Metric::kReadTime}.Of(reader->points.front()));
    panels.push_back(
        {.name = quantity.Name(),
         .title = quantity.Title(),
         .on_sheet = metric != Metric::kWork || race.problem->is_inferred,
         .needs = {.width = panel.names_width + kMinDotsWidth + kFigureWidth,
                   .height = kRowHeight * panel.rows.size() + kAcrossAxisHeight},
         .draw = [panel](const Box& box, Canvas& canvas) { Draw(panel, box, canvas); }});
  }
  return panels;
}

}  // namespace ladder::bench::one_size
