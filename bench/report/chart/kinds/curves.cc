// A quantity against size: a curve for each approach, named where its data ends.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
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
constexpr double kNameGap = 14;
constexpr double kLaneWidth = 3.5;  // Between curves that would else lie on one another.
constexpr int kMostLanes = 4;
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

  double NamesWidth() const {
    double widest = 0;
    for (const Curve& curve : curves)
      widest = std::max(widest, TextWidth(curve.legend.name, kNameText));
    return kNameGap + widest;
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
  Plot plot = {.box = {.left = box.left + kUpAxisWidth,
                       .top = box.top,
                       .width = box.width - kUpAxisWidth - 2 * kPadding,
                       .height = box.height - kAcrossAxisHeight},
               .across = panel.linear ? Axis::Linear(sizes, kMaxTicks)
                                      : Axis::Logarithmic(sizes, Unit::kCount, kMaxTicks),
               .up = Axis::Logarithmic(values, panel.unit, kMaxTicks)};
  // As wide as leaves each name room to the right of its curve.
  for (const Curve& curve : panel.curves) {
    const double room =
        box.width - kUpAxisWidth - kNameGap - TextWidth(curve.legend.name, kNameText);
    plot.box.width = std::min(
        plot.box.width, room / std::max(0.01, plot.across.Position(curve.points.back().size)));
  }
  return plot;
}

bool TouchesZero(const Curve& curve) {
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

// Those of curves that end at one size stand in their order, and the longest curves choose first.
std::vector<Box> PlaceNames(const Curves& panel, const std::vector<Path>& lines, const Box& room) {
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
  const std::vector<Box> names =
      PlaceNames(panel, lines,
                 {plot.box.left, box.top - kLineHeight / 2, box.Right() - plot.box.left,
                  plot.box.height + kLineHeight * 0.75});
  Path labelled;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Curve& curve = panel.curves[i];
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

    const double height = std::max(kMinPlotHeight, 1.4 * kLineHeight * panel.curves.size());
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
