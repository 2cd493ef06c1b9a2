// The panels of a quantity against size: which there are, and which approaches each has.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/analyze/growth/outlook.h"
#include "bench/analyze/race/plane.h"
#include "bench/analyze/race/race.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/curve_plot.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/quantity.h"
#include "bench/report/chart/stop_key.h"
#include "bench/results/metric.h"
#include "bench/results/results.h"
#include "bench/results/series.h"
#include "ladder/claim.h"

namespace ladder::bench::curves {
namespace {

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

bool IsPlainFor(const Entrant& entrant, Metric /*metric*/) { return IsPlainRung(entrant); }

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
    const auto plain = std::ranges::count_if(race_.entrants, IsPlainRung);
    if (plain > 1 && plain < std::ssize(race_.entrants) &&
        Add({Metric::kTime}, linear, false, IsPlainFor)) {
      panels_.back().name += "-plain";
      panels_.back().title += " of the plain rungs";
    }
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
  DrawnCurve CurveOf(const Series& series, const Quantity& quantity, Legend legend) const {
    DrawnCurve curve{std::move(legend)};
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
    CurvePlot panel{.unit = UnitIn(race_, quantity.metric),
                    .linear = linear,
                    .size_title = AxisTitle(race_.parameter()) + (linear ? ", linear scale" : "")};
    for (const Entrant& entrant : race_.entrants) {
      if (belongs && !belongs(entrant, quantity.metric)) continue;
      DrawnCurve curve = CurveOf(entrant, quantity, LegendOf(race_, entrant));
      if (curve.points.empty()) continue;
      // A curve may also end because its quantity is unknown from there on.
      if (entrant.stop() && quantity.Of(entrant.points.back(), race_.line))
        curve.end = SymbolOf(*entrant.stop());
      panel.curves.push_back(std::move(curve));
    }
    if (panel.curves.empty()) return false;
    const Entrant* const reader = TimedItsReading(race_);
    if (reader && quantity.metric == Metric::kTime && quantity.per != Per::kStep && !linear &&
        belongs != IsPlainFor)
      panel.curves.push_back(CurveOf(*reader, {Metric::kReadTime, quantity.per}, ReadingLegend()));

    panels_.push_back({.name = quantity.Name(),
                       .title = quantity.Title(),
                       .on_sheet = on_sheet,
                       .needs = panel.Needs(),
                       .draw = [panel](const Box& box, Canvas& canvas) { panel.Draw(box, canvas); },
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
