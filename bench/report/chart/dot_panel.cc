#include "bench/report/chart/dot_panel.h"

#include <vector>

#include "bench/report/chart/axis.h"
#include "bench/report/chart/theme.h"

namespace ladder::bench {
namespace {

constexpr double kMinDotsWidth = 230;
constexpr double kRowHeight = 24;
constexpr double kAxisHeight = 38;
constexpr double kDotNameGap = 12;
constexpr double kFigureWidth = 66;
constexpr int kMaxDotTicks = 4;

void DrawAxis(const Axis& axis, const Box& plot, Canvas& canvas) {
  std::vector<Path> grid;
  for (const Tick& tick : axis.ticks()) {
    const double x = plot.Across(tick.position);
    grid.push_back({{x, plot.top}, {x, plot.Bottom()}});
    canvas.DrawText({x, plot.Bottom() + 12}, tick.label, Aligned(kSmallText, Align::kCenter));
  }
  canvas.DrawLines(grid, kGridPen);
  if (axis.zero_strip() > 0) {
    canvas.FillBox({plot.left, plot.top, axis.zero_strip() * plot.width, plot.height},
                   kZeroStripColor);
  }
}

}  // namespace

Box DotPanelBounds(const Panel& panel) {
  return {.width = panel.WidestName() + kDotNameGap + kMinDotsWidth + kFigureWidth,
          .height = kRowHeight * panel.curves.size() + kAxisHeight};
}

void DrawDotPanel(const Panel& panel, const Box& box, Canvas& canvas) {
  const double names_width = panel.WidestName() + kDotNameGap;
  const Box plot = {.left = box.left + names_width,
                    .top = box.top,
                    .width = box.width - names_width - kFigureWidth,
                    .height = box.height - kAxisHeight};
  const Axis axis = Axis::Logarithmic(panel.Values(), panel.metric.unit, kMaxDotTicks);
  DrawAxis(axis, plot, canvas);
  canvas.DrawText({plot.Across(0.5), plot.Bottom() + 28},
                  FitText(panel.size_label, kSmallText, plot.width),
                  Aligned(kSmallText, Align::kCenter));

  double y = plot.top + kRowHeight / 2;
  for (const Curve& curve : panel.curves) {
    const auto at = [&](double value) { return Spot{plot.Across(axis.Position(value)), y}; };
    const Spread& value = curve.points.front().value;
    canvas.DrawText({box.left, y}, curve.name, NameStyle(curve.pen));
    canvas.DrawLine({{plot.left, y}, {plot.Right(), y}}, kGridPen);
    if (value.high > value.low) {
      canvas.DrawLine({at(value.low), at(value.high)}, {.color = curve.pen.color, .width = 3});
    }
    canvas.DrawSymbol(at(value.median), Symbol::kDot, curve.pen.color);
    canvas.DrawText({box.Right(), y}, panel.metric.format(value.median),
                    Aligned(kNameText, Align::kRight));
    y += kRowHeight;
  }
}

}  // namespace ladder::bench
