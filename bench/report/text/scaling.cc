#include "bench/report/text/scaling.h"

#include <optional>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/analyze/outlook.h"
#include "bench/report/printable.h"
#include "bench/report/text/summary.h"
#include "bench/results/catalogue.h"
#include "bench/results/series.h"
#include "bench/support/units.h"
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
  if (!sighting->seen) return "?";
  return ToString(*sighting->seen, race.parameter().name) + (sighting->refutes_claim ? " !" : "");
}

// What the approach would need at the usual limit, as far as that is known and more than is usual.
std::string Forecast(const Race& race, const Entrant& series, const Outlook& outlook) {
  const std::int64_t size = race.parameter().usual;
  if (!series.stop() || series.HasFault() || series.stop()->reason == StopReason::kDeclined ||
      series.points.back().size() >= size)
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

}  // namespace

Scaling ScalingOf(const Race& race) {
  Scaling scaling;
  if (race.Sizes().size() < 2) return scaling;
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
