#include "bench/report/chart/panel.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "bench/analyze/outlook.h"
#include "bench/analyze/series.h"
#include "bench/report/chart/axis.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/metric.h"
#include "bench/report/chart/theme.h"
#include "bench/results/results.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr double kMaxNameWidth = 200;

using SeriesFilter = bool (*)(const Series&);

bool Any(const Series& /*series*/) { return true; }

bool HasExponentialTime(const Series& series) {
  return !series.approach->IsProgram() && series.claims.time.growth.IsExponential();
}

bool HasStack(const Series& series) {
  return !series.approach->IsProgram() &&
         std::ranges::all_of(series.measurements, [](const Measurement* measurement) {
           return kStackMetric.is_known(*measurement);
         });
}

bool HasExponentialHeap(const Series& series) {
  return !series.approach->IsProgram() && series.claims.heap.growth.IsExponential();
}

// Per item, the others would soar or plunge, and flatten the curves that the panel is there to
// part.
bool HasTellingTimePerItem(const Series& series) {
  return !HasExponentialTime(series) && series.claims.time.growth.power >= 1;
}

bool HasWork(const Series& series) {
  return std::ranges::all_of(series.measurements,
                             [](const Measurement* measurement) { return measurement->work > 0; });
}

// The largest of the caches that `measurement` is the first of its series to outgrow.
std::string CacheMark(const std::vector<Cache>& caches, const Series& series,
                      const Measurement* measurement) {
  int level = 0;
  for (const Cache& cache : caches) {
    if (cache.type != "Instruction" && FirstPast(cache, series) == measurement)
      level = std::max(level, cache.level);
  }
  return level > 0 ? "L" + std::to_string(level) : "";
}

Curve CurveOf(const Race& race, const Series& series, const Metric& metric,
              const std::vector<Cache>& marked) {
  Curve curve{.name = FitText(series.Name(), kNameText, kMaxNameWidth),
              .pen = PenFor(*race.problem, *series.approach)};
  for (const Measurement* measurement : series.measurements) {
    curve.points.push_back({.size = static_cast<double>(measurement->id.size),
                            .value = metric.of(*measurement),
                            .mark = CacheMark(marked, series, measurement)});
  }
  if (series.stop != nullptr) curve.stop = series.stop->reason;
  return curve;
}

void AddReadingFloor(const Race& race, Panel& panel) {
  Curve floor{.name = "reading the input", .pen = kFloorPen};
  for (const Series& series : race.series) {
    if (!floor.points.empty()) break;
    for (const Measurement* measurement : series.measurements) {
      if (!measurement->read_ns) continue;
      const Measurement reading{
          .id = measurement->id, .samples = {*measurement->read_ns}, .items = measurement->items};
      floor.points.push_back(
          {.size = static_cast<double>(reading.id.size), .value = panel.metric.of(reading)});
    }
  }
  if (!floor.points.empty()) panel.curves.push_back(std::move(floor));
}

std::string SizeLabel(const Race& race, PanelKind kind) {
  const std::string& means = race.problem->size_means;
  const std::string meaning = means.empty() ? "" : " (" + means + ")";
  if (kind == PanelKind::kOneSize) return "at n = " + FormatCount(race.Sizes().front()) + meaning;
  return "n" + meaning + (kind == PanelKind::kLinearSize ? ", linear scale" : "");
}

PanelKind MainKind(const Race& race) {
  if (race.Sizes().size() == 1) return PanelKind::kOneSize;
  const bool all_exponential = std::ranges::all_of(race.series, [](const Series& series) {
    return series.measurements.empty() || series.claims.time.growth.IsExponential();
  });
  return all_exponential ? PanelKind::kLinearSize : PanelKind::kLogLog;
}

}  // namespace

std::vector<double> Panel::Sizes() const {
  std::vector<double> sizes;
  for (const Curve& curve : curves) {
    for (const Plotted& point : curve.points) sizes.push_back(point.size);
  }
  return sizes;
}

std::vector<double> Panel::Values() const {
  std::vector<double> values;
  for (const Curve& curve : curves) {
    for (const Plotted& point : curve.points) {
      values.insert(values.end(), {point.value.low, point.value.high});
    }
  }
  return values;
}

double Panel::WidestName() const {
  double widest = 0;
  for (const Curve& curve : curves) widest = std::max(widest, TextWidth(curve.name, kNameText));
  return widest;
}

std::vector<Panel> PanelsOf(const Race& race, const std::vector<Cache>& caches) {
  std::vector<Panel> panels;
  const auto add = [&](PanelKind kind, const Metric& metric, SeriesFilter belongs,
                       const std::string& title_suffix = "",
                       const std::vector<Cache>& marked = {}) {
    Panel panel{.kind = kind,
                .metric = metric,
                .title = std::string(metric.title) + title_suffix,
                .size_label = SizeLabel(race, kind)};
    for (const Series& series : race.series) {
      if (series.measurements.empty() || !belongs(series)) continue;
      panel.curves.push_back(CurveOf(race, series, metric, marked));
    }
    if (panel.curves.empty()) return;
    if (belongs != HasWork && belongs != HasExponentialTime && metric.unit == Unit::kNanoseconds)
      AddReadingFloor(race, panel);
    panels.push_back(std::move(panel));
  };

  const PanelKind kind = MainKind(race);
  add(kind, kTimeMetric, Any);
  add(kind, kHeapMetric, Any);
  add(kind, kStackMetric, HasStack);
  if (kind != PanelKind::kOneSize)
    add(kind, kTimePerStepMetric, HasWork, ", and caches outgrown", caches);
  if (kind == PanelKind::kLogLog) {
    add(kind, kTimePerItemMetric, HasTellingTimePerItem);
    add(PanelKind::kLinearSize, kTimeMetric, HasExponentialTime, ", where exponential");
    add(PanelKind::kLinearSize, kHeapMetric, HasExponentialHeap, ", where exponential");
  }
  return panels;
}

}  // namespace ladder::bench
