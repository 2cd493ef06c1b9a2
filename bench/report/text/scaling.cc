#include "bench/report/text/scaling.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/analyze/growth/fit.h"
#include "bench/analyze/growth/observations.h"
#include "bench/analyze/growth/outlook.h"
#include "bench/analyze/growth/trend.h"
#include "bench/analyze/race/ranking.h"
#include "bench/report/printable.h"
#include "bench/report/text/growth_text.h"
#include "bench/report/text/summary.h"
#include "bench/results/catalogue.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"
#include "bench/support/units.h"
#include "ladder/claim.h"
#include "ladder/formula.h"

namespace ladder::bench {
namespace {

constexpr double kOneSecond = 1e9;
constexpr double kUsualMemory = 256 << 20;

std::string ReachCell(const std::optional<Reach>& reach) {
  if (!reach) return "?";
  if (reach->any) return "any";
  return absl::StrCat(reach->extrapolated ? "~" : "", RoughCount(reach->size),
                      reach->at_least ? "+" : "");
}

std::string SeenCell(const Race& race, const std::optional<Sighting>& sighting) {
  if (!sighting) return "-";
  return (sighting->seen ? ToString(*sighting->seen, race.parameter().name) : "?") +
         (sighting->refutes_claim ? " !" : "");
}

// What the approach would need at the usual limit, as far as that is known and more than is usual.
std::string Forecast(const Race& race, const Entrant& series, const Outlook& outlook) {
  const std::int64_t size = race.parameter().usual;
  // Each line of a shape leads to the same size, and would give it another figure.
  if (!race.leads || !series.stop() || series.HasFault() ||
      series.stop()->reason == StopReason::kDeclined || series.points.back().size() >= size)
    return "";
  // A class that was only seen will do a little way past the last size, but not this far.
  const auto is_sure = [&](Metric metric) {
    return series.ClaimOf(metric) && !series.ClaimOf(metric)->upper_bound;
  };
  std::vector<std::string> needs;
  if (const double ns = outlook.NanosecondsAt(size).value_or(0);
      ns > kOneSecond && is_sure(Metric::kTime))
    needs.push_back(ns < 3e25 ? "about " + FormatNanoseconds(ns) : "over a billion years");
  if (const double bytes = outlook.BytesAt(size).value_or(0);
      bytes > kUsualMemory && is_sure(Metric::kHeap) && is_sure(Metric::kStack))
    needs.push_back(bytes < 0x1p50 ? FormatBytes(bytes) : "over a petabyte");
  if (needs.empty()) return "";
  return absl::StrCat("At ", race.Phrase(size), ", ", series.Name(), " would need ", Listed(needs));
}

// So that its formula gives the value that the table above it shows.
void PassThrough(double size, const Trend& trend, Fit& fit) {
  const std::vector<Observation> points = BySize(trend.observations);
  if (!fit.growth || points.empty() || trend.has_startup) return;
  const auto shown = std::ranges::find(points, size, &Observation::size);
  const Observation& through = shown == points.end() ? points.back() : *shown;
  fit.constant = through.value / std::exp(fit.growth->LogAt(through.size));
}

// The class of each quantity, and of the first its constant and rivals too.
Scaling FitsOf(const Race& race) {
  constexpr std::size_t kMostQuantities = 5;
  std::vector<std::pair<std::string_view, std::function<Trend(const Entrant&)>>> quantities;
  for (const auto& [name, each] : {std::pair("time", Metric::kTime),
                                   {"heap", Metric::kHeap},
                                   {"stack", Metric::kStack},
                                   {"resident", Metric::kResident},
                                   {"work", Metric::kWork}}) {
    if (race.Has(each))
      quantities.emplace_back(
          name, [metric = each](const Entrant& series) { return TrendOf(series, metric); });
  }
  for (const std::string_view name : race.Counters()) {
    const auto trend = [name](const Entrant& series) {
      return TrendOfCounter(series, std::string(name));
    };
    const auto counts = [&](const Entrant& series) {
      return CountsThings(std::string(name), trend(series));
    };
    if (quantities.size() < kMostQuantities &&
        (quantities.empty() || std::ranges::all_of(race.entrants, counts)))
      quantities.emplace_back(name, trend);
  }
  Scaling scaling = {.caption = "The growth that fits best",
                     .columns = {{EntrantHeading(race)}},
                     .rows = {},
                     .forecasts = {}};
  for (const Entrant& series : race.entrants) scaling.rows.push_back({{series.Name()}});
  for (const auto& [name, trend_of] : quantities) {
    const bool is_first = scaling.columns.size() == 1;
    scaling.columns.push_back({std::string(name)});
    if (is_first) scaling.columns.insert(scaling.columns.end(), {{"about"}, {"also"}});
    std::map<std::string, std::vector<std::string>> without_class;
    for (std::size_t i = 0; i < race.entrants.size(); ++i) {
      const Trend trend = trend_of(race.entrants[i]);
      Fit fit = FitGrowth(trend);
      PassThrough(TellingSize(race).value_or(0), trend, fit);
      std::vector<std::string>& cells = scaling.rows[i].cells;
      const bool has_rivals = !is_first && fit.growth && !fit.also.empty();
      cells.push_back(trend.observations.empty()
                          ? "-"
                          : ClassOf(fit) + (has_rivals ? " or " + RivalsOf(fit) : ""));
      if (is_first) cells.insert(cells.end(), {FitFormula(trend, fit), RivalsOf(fit)});
      if (is_first && !fit.growth) without_class[fit.reason].push_back(race.entrants[i].Name());
    }
    for (const auto& [reason, names] : without_class)
      scaling.forecasts.push_back(absl::StrCat("No class for ", Listed(names), ": ", reason));
  }
  return scaling;
}

}  // namespace

bool IsJudgedByTime(const Race& race) {
  return std::ranges::all_of(race.entrants, [&](const Entrant& entrant) {
    return race.problem->is_inferred || entrant.approach->startup_ns;
  });
}

Scaling ScalingOf(const Race& race) {
  if (race.Sizes().size() < 2) return {};
  if (IsJudgedByTime(race)) return FitsOf(race);
  Scaling scaling = {.caption = "Growth claimed and seen, and the largest size within a limit",
                     .columns = {{"approach"},
                                 {"time"},
                                 {"seen"},
                                 {"heap"},
                                 {"seen"},
                                 {"stack"},
                                 {"seen"},
                                 {"in 1 s", true},
                                 {"256 MiB", true}},
                     .rows = {},
                     .forecasts = {}};
  for (const Entrant& series : race.entrants) {
    std::optional<Outlook> outlook;
    if (!series.points.empty() && !series.approach->IsMostlyStartup(series.points.back().time()))
      outlook.emplace(*race.problem, series);

    std::vector<std::string>& cells = scaling.rows.emplace_back().cells = {series.Name()};
    for (const Metric metric : kClaimedMetrics) {
      cells.push_back(ClaimCell(series, metric));
      cells.push_back(outlook ? SeenCell(race, outlook->SightingOf(metric)) : "-");
    }
    cells.push_back(outlook ? ReachCell(outlook->ReachInTime(kOneSecond)) : "-");
    cells.push_back(outlook ? ReachCell(outlook->ReachInMemory(kUsualMemory)) : "-");
    if (std::string forecast = outlook ? Forecast(race, series, *outlook) : ""; !forecast.empty())
      scaling.forecasts.push_back(std::move(forecast));
  }
  return scaling;
}

}  // namespace ladder::bench
