// A quantity against size: a curve for each approach, named at its end.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/analyze/growth/outlook.h"
#include "bench/analyze/race/race.h"
#include "bench/analyze/race/spread.h"
#include "bench/report/chart/axis.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/label_layout.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/plot.h"
#include "bench/report/chart/quantity.h"
#include "bench/report/chart/stop_key.h"
#include "bench/results/metric.h"
#include "bench/results/results.h"
#include "bench/results/series.h"
#include "ladder/claim.h"

namespace ladder::bench::curves {
namespace {

constexpr double kMinPlotWidth = 250;
constexpr double kMinPlotHeight = 250;
constexpr double kLeaderWidth = 18;
constexpr double kDashSampleWidth = 16;
constexpr double kNameGap = 4;
constexpr int kMaxTicks = 8;

struct Plotted {
  double size = 0;
  Spread value;
  std::string mark{};  // The name of a cache that is outgrown here.
};

struct Curve {
  Legend legend;
  std::vector<Plotted> points{};  // By rising size.
  std::string readout{};          // Its value at each of the race's sizes, with '|' between.
  std::optional<Symbol> end{};
};

struct Curves {
  Unit unit;
  bool linear;  // In the size, so that an exponential is a straight line.
  std::string size_title;
  std::vector<Curve> curves{};

  // Where colour alone cannot match names to lines, a piece of its line stands before each name.
  double SampleWidth() const {
    const auto is_dashed = [](const Curve& curve) { return !curve.legend.pen.dashes.empty(); };
    return std::ranges::any_of(curves, is_dashed) ? kDashSampleWidth : 0;
  }

  double NamesWidth() const {
    double widest = 0;
    for (const Curve& curve : curves)
      widest = std::max(widest, TextWidth(curve.legend.name, kNameText));
    return kLeaderWidth + SampleWidth() + kNameGap + widest;
  }
};

Plot PlotIn(const Box& box, const Curves& panel) {
  std::vector<double> sizes;
  std::vector<double> values;
  for (const Curve& curve : panel.curves) {
    for (const Plotted& point : curve.points) {
      sizes.push_back(point.size);
      values.insert(values.end(), {point.value.low, point.value.high});
    }
  }
  return {.box = {.left = box.left + kUpAxisWidth,
                  .top = box.top,
                  .width = box.width - kUpAxisWidth - panel.NamesWidth(),
                  .height = box.height - kAcrossAxisHeight},
          .across = panel.linear ? Axis::Linear(sizes, kMaxTicks)
                                 : Axis::Logarithmic(sizes, Unit::kCount, kMaxTicks),
          .up = Axis::Logarithmic(values, panel.unit, kMaxTicks)};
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
      line.back().y = plot.box.Up(plot.up->zero_strip() * (lanes - lane) / (lanes + 1));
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
  if (thickest < 2) return;  // Under its line it would add bytes and show nothing.
  outline.insert(outline.end(), lower_edge.rbegin(), lower_edge.rend());
  Canvas band;
  band.DrawLines({outline}, "band");
  canvas.DrawGroup({{"class", curve.legend.pen.Class()}, {"data-approach", curve.legend.index}},
                   band);
}

// Names stand in a column beside the plot, where no line can cross them. A leader joins each to the
// end of its line, and is grey inside the plot so that it does not pass for data.
void DrawName(const Legend& legend, Spot end, Spot place, double sample_width, Canvas& canvas) {
  const double edge = place.x - kLeaderWidth;
  if (end.x < edge) canvas.DrawLines({{end, {edge, end.y}}}, "extension");
  canvas.DrawLines({{{edge + 2, end.y}, {place.x - 4, place.y}, place}}, "leader");
  if (sample_width > 0) canvas.DrawCurve({place, {place.x + sample_width, place.y}}, legend.pen);
  canvas.DrawText({place.x + sample_width + kNameGap, place.y}, legend.name, kNameText);
}

// Each mark is a dot. Its label is left out where it would touch one of those in `labelled`.
void DrawMarks(const Curve& curve, const Path& line, Path& labelled, Canvas& canvas) {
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

void Draw(const Curves& panel, const Box& box, Canvas& canvas) {
  const Plot plot = PlotIn(box, panel);
  plot.DrawAxes(panel.size_title, canvas);
  for (const Curve& curve : panel.curves) DrawBand(plot, curve, canvas);

  const std::vector<Path> lines = MedianLines(plot, panel.curves);
  std::vector<double> ends;
  ends.reserve(lines.size());
  for (const Path& line : lines) ends.push_back(line.back().y);
  const std::vector<double> places =
      SpreadLabels(ends, kLineHeight, box.top, plot.box.Bottom() - 4);
  Path labelled;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Curve& curve = panel.curves[i];
    const Legend& legend = curve.legend;
    Canvas group;
    group.DrawCurve(lines[i], legend.pen);
    if (lines[i].size() == 1) group.DrawSymbol(lines[i].back(), Symbol::kDot);
    if (curve.end) group.DrawSymbol(lines[i].back(), *curve.end);
    DrawMarks(curve, lines[i], labelled, group);
    DrawName(legend, lines[i].back(), {plot.box.Right() + kLeaderWidth, places[i]},
             panel.SampleWidth(), group);
    canvas.DrawGroup({{"class", legend.pen.Class()},
                      {"data-approach", legend.index},
                      {"data-values", curve.readout}},
                     group);
  }
}

// The largest of the caches that `point` is the first of its series to outgrow.
std::string CacheMark(const std::vector<Cache>& caches, const Series& series, const Point& point) {
  int level = 0;
  for (const Cache& cache : caches) {
    if (cache.type != "Instruction" && FirstPast(cache, series) == &point)
      level = std::max(level, cache.level);
  }
  return level > 0 ? "L" + std::to_string(level) : "";
}

// Work grows as time is claimed to.
std::optional<Growth> Claimed(const Entrant& entrant, Metric metric) {
  const auto claim = entrant.ClaimOf(metric == Metric::kWork ? Metric::kTime : metric);
  return claim ? std::optional(claim->growth) : std::nullopt;
}

bool IsExponential(const Entrant& entrant, Metric metric) {
  return Claimed(entrant, metric).value_or(Growth()).IsExponential();
}

// Per item, the others would soar or plunge, and flatten the curves that the panel is there to
// part.
bool IsTellingPerItem(const Entrant& entrant, Metric metric) {
  const std::optional<Growth> growth = Claimed(entrant, metric);
  return !growth || (!growth->IsExponential() && growth->power >= 1);
}

class PanelMaker {
 public:
  PanelMaker(const Race& race, const Platform& platform) : race_(race), platform_(platform) {}

  std::vector<Panel> Make() && {
    const std::vector<Metric> metrics = {Metric::kTime, Metric::kHeap, Metric::kStack,
                                         Metric::kResident, Metric::kWork};
    const auto any_claims = [&](bool exponential) {
      return std::ranges::any_of(race_.entrants, [&](const Entrant& entrant) {
        return !entrant.points.empty() && entrant.ClaimOf(Metric::kTime) &&
               IsExponential(entrant, Metric::kTime) == exponential;
      });
    };
    const bool linear = any_claims(/*exponential=*/true) && !any_claims(/*exponential=*/false);
    for (const Metric metric : metrics)
      Add({metric}, linear, metric != Metric::kWork || race_.problem->is_inferred);
    for (const Quantity& quantity : CountedQuantities(race_)) Add(quantity, linear, true);
    for (const Quantity& quantity : kStructureQuantities) Add(quantity, linear, true);
    if (!linear) {
      // Where a second parameter is held still, the items are not what grows.
      const bool by_items = race_.line.through.size() == 1 || !race_.line.alone;
      for (const Metric metric : metrics) {
        if (by_items) Add({metric, Per::kItem}, false, metric == Metric::kTime, IsTellingPerItem);
      }
      for (const Metric metric : metrics) {
        if (!Add({metric}, true, metric != Metric::kWork, IsExponential)) continue;
        panels_.back().name += "-exponential";
        panels_.back().title += ", where exponential";
      }
    }
    Add({Metric::kTime, Per::kStep}, linear, false);
    return std::move(panels_);
  }

 private:
  Curve CurveOf(const Series& series, const Quantity& quantity, Legend legend) const {
    Curve curve{std::move(legend)};
    for (const std::int64_t size : sizes_) {
      const Point* const point = series.At(size);
      if (const auto value = point ? quantity.Of(*point, race_.line) : std::nullopt) {
        const bool marked = quantity.per == Per::kStep;
        curve.points.push_back(
            {1.0 * size, *value, marked ? CacheMark(platform_.caches, series, *point) : ""});
        curve.readout += FormatValue(value->median, UnitIn(race_, quantity.metric));
      }
      curve.readout += '|';
    }
    curve.readout.erase(curve.readout.find_last_not_of('|') + 1);
    return curve;
  }

  // Adds none, and returns false, if no approach has a curve in it.
  bool Add(const Quantity& quantity, bool linear, bool on_sheet,
           bool (*belongs)(const Entrant&, Metric) = nullptr) {
    Curves panel{.unit = UnitIn(race_, quantity.metric),
                 .linear = linear,
                 .size_title = AxisTitle(race_.parameter()) + (linear ? ", linear scale" : "")};
    for (const Entrant& entrant : race_.entrants) {
      if (belongs && !belongs(entrant, quantity.metric)) continue;
      Curve curve = CurveOf(entrant, quantity, LegendOf(race_, entrant));
      if (curve.points.empty()) continue;
      // A curve may also end because its quantity is unknown from there on.
      if (entrant.stop() && quantity.Of(entrant.points.back(), race_.line))
        curve.end = SymbolOf(*entrant.stop());
      panel.curves.push_back(std::move(curve));
    }
    if (panel.curves.empty()) return false;
    const Entrant* const reader = TimedItsReading(race_);
    if (reader && quantity.metric == Metric::kTime && quantity.per != Per::kStep && !linear)
      panel.curves.push_back(CurveOf(*reader, {Metric::kReadTime, quantity.per}, ReadingLegend()));

    const double height = std::max(kMinPlotHeight, kLineHeight * panel.curves.size());
    panels_.push_back(
        {.name = quantity.Name(),
         .title = quantity.Title(),
         .on_sheet = on_sheet,
         .needs = {.width = kUpAxisWidth + kMinPlotWidth + panel.NamesWidth(),
                   .height = height + kAcrossAxisHeight},
         .draw = [panel](const Box& box, Canvas& canvas) { Draw(panel, box, canvas); },
         .note = quantity.Note()});
    return true;
  }

  const Race& race_;
  const Platform& platform_;
  const std::vector<std::int64_t> sizes_ = race_.Sizes();
  std::vector<Panel> panels_;
};

}  // namespace

std::vector<Panel> Panels(const Race& race, const Platform& platform) {
  if (race.Sizes().size() < 2) return {};
  return PanelMaker(race, platform).Make();
}

}  // namespace ladder::bench::curves
