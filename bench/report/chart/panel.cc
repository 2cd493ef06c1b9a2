#include "bench/report/chart/panel.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "bench/analyze/outlook.h"
#include "bench/analyze/race.h"
#include "bench/report/chart/axis.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/metric.h"
#include "bench/report/chart/theme.h"
#include "bench/results/results.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr double kMaxNameWidth = 200;

using SeriesFilter = bool (*)(const Entrant&);

bool Any(const Entrant& /*series*/) { return true; }

Growth Claimed(const Entrant& series, Metric metric) {
  return series.ClaimOf(metric).value_or(Claim{{.power = 1}}).growth;
}

bool HasExponentialTime(const Entrant& series) {
  return Claimed(series, Metric::kTime).IsExponential();
}

bool HasExponentialHeap(const Entrant& series) {
  return Claimed(series, Metric::kHeap).IsExponential();
}

bool HasHeap(const Entrant& series) {
  return std::ranges::all_of(series.points, kHeapMetric.is_known);
}

bool HasStack(const Entrant& series) {
  return std::ranges::all_of(series.points, kStackMetric.is_known);
}

// Per item, the others would soar or plunge, and flatten the curves that the panel is there to
// part.
bool HasTellingTimePerItem(const Entrant& series) {
  return !HasExponentialTime(series) && Claimed(series, Metric::kTime).power >= 1;
}

bool HasWork(const Entrant& series) {
  return std::ranges::all_of(series.points,
                             [](const Point& point) { return point.values.Of(Metric::kWork) > 0; });
}

// The largest of the caches that `point` is the first of its series to outgrow.
std::string CacheMark(const std::vector<Cache>& caches, const Entrant& series, const Point* point) {
  int level = 0;
  for (const Cache& cache : caches) {
    if (cache.type != "Instruction" && FirstPast(cache, series) == point)
      level = std::max(level, cache.level);
  }
  return level > 0 ? "L" + std::to_string(level) : "";
}

Curve CurveOf(const Race& race, const Entrant& series, const Quantity& metric,
              const std::vector<Cache>& marked) {
  Curve curve{.name = FitText(series.Name(), kNameText, kMaxNameWidth),
              .pen = PenFor(*race.problem, *series.approach)};
  for (const Point& point : series.points) {
    curve.points.push_back({.size = static_cast<double>(point.size()),
                            .value = metric.of(point),
                            .mark = CacheMark(marked, series, &point)});
  }
  if (series.stop() != nullptr) curve.stop = series.stop()->reason;
  return curve;
}

void AddReadingFloor(const Race& race, Panel& panel) {
  Curve floor{.name = "reading the input", .pen = kFloorPen};
  for (const Entrant& series : race.entrants) {
    if (!floor.points.empty()) break;
    for (const Point& point : series.points) {
      const std::optional<double> ns = point.values.Of(Metric::kReadTime);
      if (!ns) continue;
      const Point reading{.at = point.at, .values = {{Metric::kTime, *ns}}, .items = point.items};
      floor.points.push_back(
          {.size = static_cast<double>(reading.size()), .value = panel.metric.of(reading)});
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
  const bool all_exponential = std::ranges::all_of(race.entrants, [](const Entrant& series) {
    return series.points.empty() || HasExponentialTime(series);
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
  const auto add = [&](PanelKind kind, const Quantity& metric, SeriesFilter belongs,
                       const std::string& title_suffix = "",
                       const std::vector<Cache>& marked = {}) {
    Panel panel{.kind = kind,
                .metric = metric,
                .title = std::string(metric.title) + title_suffix,
                .size_label = SizeLabel(race, kind)};
    for (const Entrant& series : race.entrants) {
      if (series.points.empty() || !belongs(series)) continue;
      panel.curves.push_back(CurveOf(race, series, metric, marked));
    }
    if (panel.curves.empty()) return;
    if (belongs != HasWork && belongs != HasExponentialTime && metric.unit == Unit::kNanoseconds)
      AddReadingFloor(race, panel);
    panels.push_back(std::move(panel));
  };

  const PanelKind kind = MainKind(race);
  add(kind, kTimeMetric, Any);
  add(kind, kHeapMetric, HasHeap);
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
