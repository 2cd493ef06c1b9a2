#include "bench/report/chart/curve_plot.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <map>

#include "bench/report/chart/axis.h"
#include "bench/report/chart/label_layout.h"
#include "bench/report/chart/plot.h"

namespace ladder::bench {
namespace {

constexpr double kLeastPlotSide = 250;
constexpr double kGapBeforeName = 14;
constexpr double kLaneWidth = 3.5;  // Between curves that would else lie on one another.
constexpr int kMostLanes = 4;
constexpr int kMostCurveTicks = 8;

Plot PlotIn(const Box& box, const CurvePlot& panel) {
  std::vector<double> sizes;
  std::vector<double> values;
  for (const DrawnCurve& curve : panel.curves) {
    for (const Plotted& point : curve.points) {
      sizes.push_back(point.size);
      values.insert(values.end(), {point.value.low, point.value.high});
    }
  }
  Plot plot = {.box = {.left = box.left + kUpAxisWidth,
                       .top = box.top,
                       .width = box.width - kUpAxisWidth - 2 * kPadding,
                       .height = box.height - kAcrossAxisHeight},
               .across = panel.linear ? Axis::Linear(sizes, kMostCurveTicks)
                                      : Axis::Logarithmic(sizes, Unit::kCount, kMostCurveTicks),
               .up = Axis::Logarithmic(values, panel.unit, kMostCurveTicks)};
  // As wide as leaves each name room to the right of its curve.
  for (const DrawnCurve& curve : panel.curves) {
    const double room =
        box.width - kUpAxisWidth - kGapBeforeName - TextWidth(curve.legend.name, kNameText);
    plot.box.width = std::min(
        plot.box.width, room / std::max(0.01, plot.across.Position(curve.points.back().size)));
  }
  return plot;
}

bool TouchesZero(const DrawnCurve& curve) {
  return std::ranges::any_of(curve.points,
                             [](const Plotted& point) { return point.value.median <= 0; });
}

// Whether `line` would hide most of `earlier`, or be hidden by it.
bool Coincide(const Path& line, const Path& earlier) {
  const auto is_on_earlier = [&](const Spot& spot) {
    const auto other = std::ranges::find(earlier, spot.x, &Spot::x);
    return other != earlier.end() && std::abs(other->y - spot.y) < kLaneWidth / 2;
  };
  return 3 * std::ranges::count_if(line, is_on_earlier) >
         2 * std::min(std::ssize(line), std::ssize(earlier));
}

// The line through each curve's medians. Curves that are alike take a lane each, and so do those in
// the strip, all of which means zero.
std::vector<Path> MedianLines(const Plot& plot, const std::vector<DrawnCurve>& curves) {
  const double lanes = std::ranges::count_if(curves, TouchesZero);
  std::vector<Path> lines;
  int lane = 0;
  for (const DrawnCurve& curve : curves) {
    Path& line = lines.emplace_back();
    for (const Plotted& point : curve.points) {
      line.push_back(plot.At(point.size, point.value.median));
      if (point.value.median > 0) continue;
      line.back().y = plot.box.Up(plot.up->zero_strip() * (lanes - lane) / (lanes + 1));
    }
    if (TouchesZero(curve)) ++lane;
    const Path exact = line;
    const auto hides = [&](const Path& earlier) { return Coincide(line, earlier); };
    for (int tries = 1; tries <= kMostLanes && std::any_of(lines.begin(), lines.end() - 1, hides);
         ++tries) {
      const int away = (tries + 1) / 2 * (tries % 2 == 0 ? 1 : -1);
      for (std::size_t i = 0; i < line.size(); ++i)
        line[i].y = exact[i].y + (curve.points[i].value.median > 0 ? away * kLaneWidth : 0);
    }
  }
  return lines;
}

void DrawBand(const Plot& plot, const DrawnCurve& curve, Canvas& canvas) {
  Path outline;
  Path lower_edge;
  double thickest = 0;
  for (const Plotted& point : curve.points) {
    outline.push_back(plot.At(point.size, point.value.high));
    lower_edge.push_back(plot.At(point.size, point.value.low));
    thickest = std::max(thickest, lower_edge.back().y - outline.back().y);
  }
  if (thickest < 2) return;  // Under its line it would add bytes and show nothing.
  outline.insert(outline.end(), lower_edge.rbegin(), lower_edge.rend());
  Canvas band;
  band.DrawLines({outline}, "band");
  canvas.DrawGroup({{"class", curve.legend.pen.Class()}, {"data-approach", curve.legend.index}},
                   band);
}

// Those of curves that end at one size stand in their order, and the longest curves choose first.
std::vector<Box> PlaceNames(const CurvePlot& panel, const std::vector<Path>& lines,
                            const Box& room) {
  constexpr double kInkGap = 8;
  Path ink;
  std::map<double, std::vector<std::size_t>, std::greater<>> by_end;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    by_end[lines[i].back().x].push_back(i);
    for (std::size_t to = 1; to < lines[i].size(); ++to) {
      const Spot a = lines[i][to - 1];
      const Spot b = lines[i][to];
      const int steps = 1 + static_cast<int>(std::hypot(b.x - a.x, b.y - a.y) / kInkGap);
      for (int step = 0; step < steps; ++step)
        ink.push_back(
            {std::lerp(a.x, b.x, 1.0 * step / steps), std::lerp(a.y, b.y, 1.0 * step / steps)});
    }
  }
  std::vector<LabelWish> wishes;
  std::vector<std::size_t> order;
  for (const auto& [x, curves] : by_end) {
    std::vector<double> ends;
    ends.reserve(curves.size());
    for (const std::size_t i : curves) ends.push_back(lines[i].back().y);
    ends = SpreadLabels(ends, kLineHeight + 0.1, room.top + kLineHeight / 2,
                        room.Bottom() - kLineHeight / 2);
    for (auto height = ends.begin(); const std::size_t i : curves) {
      wishes.push_back(
          {lines[i].back(), TextWidth(panel.curves[i].legend.name, kNameText), *height++});
      order.push_back(i);
    }
  }
  std::vector<Box> names(lines.size());
  for (auto i = order.begin(); const Box& name : ScatterLabels(wishes, ink, kLineHeight, room))
    names[*i++] = name;
  return names;
}

// Each mark is a dot. Its label is left out where it would touch one of those in `labelled`.
void DrawMarks(const DrawnCurve& curve, const Path& line, Path& labelled, Canvas& canvas) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (curve.points[i].mark.empty()) continue;
    const Spot at = line[i];
    canvas.DrawSymbol(at, Symbol::kDot);
    const auto touches = [&](const Spot& other) {
      return std::abs(other.x - at.x) < 20 && std::abs(other.y - at.y) < 13;
    };
    if (std::ranges::any_of(labelled, touches)) continue;
    labelled.push_back(at);
    canvas.DrawText({at.x - 3, at.y - 9}, curve.points[i].mark, kPlainText, Align::kRight);
  }
}

}  // namespace

Box CurvePlot::Needs() const {
  double widest = 0;
  for (const DrawnCurve& curve : curves)
    widest = std::max(widest, TextWidth(curve.legend.name, kNameText));
  return {
      .width = kUpAxisWidth + kLeastPlotSide + kGapBeforeName + widest,
      .height = std::max(kLeastPlotSide, 1.4 * kLineHeight * curves.size()) + kAcrossAxisHeight};
}

void CurvePlot::Draw(const Box& box, Canvas& canvas) const {
  const Plot plot = PlotIn(box, *this);
  plot.DrawAxes(size_title, canvas);
  for (const DrawnCurve& curve : curves) DrawBand(plot, curve, canvas);

  const std::vector<Path> lines = MedianLines(plot, curves);
  const std::vector<Box> names =
      PlaceNames(*this, lines,
                 {plot.box.left, box.top - kLineHeight / 2, box.Right() - plot.box.left,
                  plot.box.height + kLineHeight * 0.75});
  Path labelled;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const DrawnCurve& curve = curves[i];
    const Legend& legend = curve.legend;
    Canvas group;
    group.DrawCurve(lines[i], legend.pen);
    group.DrawPoints(lines[i]);
    group.DrawSymbol(lines[i].back(), curve.end.value_or(Symbol::kDot));
    DrawMarks(curve, lines[i], labelled, group);
    group.DrawLabel(legend.name, names[i], lines[i].back());
    canvas.DrawGroup({{"class", legend.pen.Class()},
                      {"data-approach", legend.index},
                      {"data-values", curve.readout}},
                     group);
  }
}

}  // namespace ladder::bench
