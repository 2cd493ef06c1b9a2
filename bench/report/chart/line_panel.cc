#include "bench/report/chart/line_panel.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "bench/report/chart/axis.h"
#include "bench/report/chart/label_layout.h"
#include "bench/report/chart/theme.h"

namespace ladder::bench {
namespace {

constexpr double kMinPlotWidth = 250;
constexpr double kMinPlotHeight = 240;
constexpr double kValueAxisWidth = 52;
constexpr double kSizeAxisHeight = 38;
constexpr double kLeaderWidth = 20;
constexpr double kDashSampleWidth = 24;
constexpr double kNameGap = 4;
constexpr int kMaxTicks = 8;
constexpr double kBandOpacity = 0.25;

// The part of a panel that its axes span.
struct Plot {
  Box box;
  Axis sizes;
  Axis values;

  Spot At(double size, double value) const {
    return {box.Across(sizes.Position(size)), box.Up(values.Position(value))};
  }
};

// Where colour alone cannot match names to lines, a piece of its line stands before each name.
double SampleWidth(const std::vector<Curve>& curves) {
  const auto is_dashed = [](const Curve& curve) { return !curve.pen.dashes.empty(); };
  return std::ranges::any_of(curves, is_dashed) ? kDashSampleWidth : 0;
}

double NamesWidth(const Panel& panel) {
  return kLeaderWidth + SampleWidth(panel.curves) + kNameGap + panel.WidestName();
}

Plot PlotIn(const Box& box, const Panel& panel) {
  return {.box = {.left = box.left + kValueAxisWidth,
                  .top = box.top,
                  .width = box.width - kValueAxisWidth - NamesWidth(panel),
                  .height = box.height - kSizeAxisHeight},
          .sizes = panel.kind == PanelKind::kLinearSize
                       ? Axis::Linear(panel.Sizes(), kMaxTicks)
                       : Axis::Logarithmic(panel.Sizes(), Unit::kCount, kMaxTicks),
          .values = Axis::Logarithmic(panel.Values(), panel.metric.unit, kMaxTicks)};
}

void DrawAxes(const Plot& plot, const std::string& size_label, Canvas& canvas) {
  const Box& box = plot.box;
  const TextStyle centered = Aligned(kSmallText, Align::kCenter);
  std::vector<Path> grid;
  for (const Tick& tick : plot.sizes.ticks()) {
    const double x = box.Across(tick.position);
    grid.push_back({{x, box.top}, {x, box.Bottom()}});
    canvas.DrawText({x, box.Bottom() + 12}, tick.label, centered);
  }
  for (const Tick& tick : plot.values.ticks()) {
    const double y = box.Up(tick.position);
    grid.push_back({{box.left, y}, {box.Right(), y}});
    canvas.DrawText({box.left - 6, y}, tick.label, Aligned(kSmallText, Align::kRight));
  }
  canvas.DrawLines(grid, kGridPen);
  canvas.DrawText({box.Across(0.5), box.Bottom() + 28},
                  FitText(size_label, centered, box.width + 2 * kValueAxisWidth), centered);
  if (const double strip = plot.values.zero_strip(); strip > 0) {
    canvas.FillBox({box.left, box.Up(strip), box.width, strip * box.height}, kZeroStripColor);
  }
}

bool TouchesZero(const Curve& curve) {
  return std::ranges::any_of(curve.points,
                             [](const Plotted& point) { return point.value.median <= 0; });
}

// The line through each curve's medians. The whole strip means zero, so curves that lie there
// take a lane each, and none hides another.
std::vector<Path> MedianLines(const Plot& plot, const std::vector<Curve>& curves) {
  const double lanes = std::ranges::count_if(curves, TouchesZero);
  std::vector<Path> lines;
  int lane = 0;
  for (const Curve& curve : curves) {
    Path& line = lines.emplace_back();
    for (const Plotted& point : curve.points) {
      line.push_back(plot.At(point.size, point.value.median));
      if (point.value.median > 0) continue;
      line.back().y = plot.box.Up(plot.values.zero_strip() * (lanes - lane) / (lanes + 1));
    }
    if (TouchesZero(curve)) ++lane;
  }
  return lines;
}

void DrawBand(const Plot& plot, const Curve& curve, Canvas& canvas) {
  Path outline;
  Path lower_edge;
  double thickest = 0;
  for (const Plotted& point : curve.points) {
    outline.push_back(plot.At(point.size, point.value.high));
    lower_edge.push_back(plot.At(point.size, point.value.low));
    thickest = std::max(thickest, lower_edge.back().y - outline.back().y);
  }
  // Under its line it would add bytes and show nothing.
  if (thickest < curve.pen.width / 2) return;
  outline.insert(outline.end(), lower_edge.rbegin(), lower_edge.rend());
  canvas.FillPolygon(outline, curve.pen.color, kBandOpacity);
}

// Names stand in a column beside the plot, where no line can cross them. A leader joins each to the
// end of its line, and is grey inside the plot so that it does not pass for data.
void DrawNames(const Box& box, const std::vector<Curve>& curves, const std::vector<Path>& lines,
               Canvas& canvas) {
  std::vector<double> ends;
  std::vector<Path> extensions;
  for (const Path& line : lines) {
    ends.push_back(line.back().y);
    if (line.back().x < box.Right())
      extensions.push_back({line.back(), {box.Right(), ends.back()}});
  }
  canvas.DrawLines(extensions, {.color = 0xa8b0b9, .dashes = "1,3"});

  const std::vector<double> places = SpreadLabels(ends, kLineHeight, box.top, box.Bottom() - 4);
  const double leader_end = box.Right() + kLeaderWidth;
  const double sample_end = leader_end + SampleWidth(curves);
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Pen& pen = curves[i].pen;
    const double y = places[i];
    canvas.DrawLine({{box.Right() + 2, ends[i]}, {leader_end - 4, y}, {leader_end, y}},
                    {.color = pen.color, .width = 0.7});
    if (sample_end > leader_end) canvas.DrawLine({{leader_end, y}, {sample_end, y}}, pen);
    canvas.DrawText({sample_end + kNameGap, y}, curves[i].name, NameStyle(pen));
  }
}

// Each mark is a dot. Its label is left out where it would touch another.
void DrawMarks(const std::vector<Curve>& curves, const std::vector<Path>& lines, Canvas& canvas) {
  std::vector<Spot> labelled;
  for (std::size_t i = 0; i < curves.size(); ++i) {
    for (std::size_t j = 0; j < lines[i].size(); ++j) {
      const std::string& mark = curves[i].points[j].mark;
      if (mark.empty()) continue;
      const Spot at = lines[i][j];
      canvas.DrawSymbol(at, Symbol::kDot, curves[i].pen.color);
      const auto touches = [&](const Spot& other) {
        return std::abs(other.x - at.x) < 18 && std::abs(other.y - at.y) < 11;
      };
      if (std::ranges::any_of(labelled, touches)) continue;
      labelled.push_back(at);
      canvas.DrawText(
          {at.x - 3, at.y - 8}, mark,
          {.color = NameStyle(curves[i].pen).color, .size = 10, .align = Align::kRight});
    }
  }
}

void DrawCurve(const Curve& curve, const Path& line, Canvas& canvas) {
  if (line.size() == 1) {
    canvas.DrawSymbol(line.front(), Symbol::kDot, curve.pen.color);
  } else {
    canvas.DrawLine(line, curve.pen);
  }
  if (curve.stop) canvas.DrawSymbol(line.back(), StopSymbol(*curve.stop), curve.pen.color);
}

}  // namespace

Box LinePanelBounds(const Panel& panel) {
  return {.width = kValueAxisWidth + kMinPlotWidth + NamesWidth(panel),
          .height = std::max(kMinPlotHeight, kLineHeight * panel.curves.size()) + kSizeAxisHeight};
}

void DrawLinePanel(const Panel& panel, const Box& box, Canvas& canvas) {
  const Plot plot = PlotIn(box, panel);
  const std::vector<Path> lines = MedianLines(plot, panel.curves);
  DrawAxes(plot, panel.size_label, canvas);
  for (const Curve& curve : panel.curves) DrawBand(plot, curve, canvas);
  DrawNames(plot.box, panel.curves, lines, canvas);
  for (std::size_t i = 0; i < lines.size(); ++i) DrawCurve(panel.curves[i], lines[i], canvas);
  DrawMarks(panel.curves, lines, canvas);
}

}  // namespace ladder::bench
