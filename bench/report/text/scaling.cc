#include "bench/report/text/scaling.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/outlook.h"
#include "bench/analyze/series.h"
#include "bench/report/printable.h"
#include "bench/results/catalogue.h"
#include "bench/results/results.h"
#include "bench/results/trend.h"
#include "bench/support/quantile.h"
#include "bench/support/units.h"
#include "ladder/claim.h"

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

std::string SeenCell(const Sighting& sighting) {
  if (!sighting.seen) return "?";
  return ToString(*sighting.seen) + (sighting.refutes_claim ? " !" : "");
}

// What the approach would need at the usual limit, as far as that is known and more than is usual.
std::string Forecast(const Race& race, const Series& series, const Outlook& outlook) {
  const std::int64_t size = race.problem->usual_limit;
  if (!series.stop || series.HasFault() || series.stop->reason == StopReason::kDeclined ||
      series.measurements.back()->id.size >= size)
    return "";
  // A class that was only seen will do a little way past the last size, but not this far.
  const auto is_sure = [](const Claim& claim) { return !claim.upper_bound; };
  std::vector<std::string> needs;
  if (const double ns = outlook.NanosecondsAt(size).value_or(0);
      ns > kOneSecond && is_sure(series.claims.time))
    needs.push_back(ns < 3e25 ? "about " + FormatNanoseconds(ns) : "over a billion years");
  if (const double bytes = outlook.BytesAt(size).value_or(0);
      bytes > kUsualMemory && is_sure(series.claims.heap) && is_sure(series.claims.stack))
    needs.push_back(bytes < 0x1p50 ? FormatBytes(bytes) : "over a petabyte");
  if (needs.empty()) return "";
  return absl::StrCat("At n = ", FormatCount(size), ", ", series.Name(), " would need ",
                      Listed(needs));
}

}  // namespace

Scaling ScalingOf(const Race& race) {
  Scaling scaling;
  if (race.Sizes().size() < 2) return scaling;
  for (const Series& series : race.series) {
    const bool is_program = series.approach->IsProgram();
    const auto claimed = [&](const Claim& claim) { return is_program ? "-" : ToString(claim); };
    std::array<std::string, 3> seen = {"-", "-", "-"};
    std::array<std::string, 2> reach = {"-", "-"};
    if (!series.measurements.empty() &&
        !series.approach->IsMostlyStartup(Median(series.measurements.back()->samples))) {
      const Outlook outlook(*race.problem, series);
      std::ranges::transform(outlook.Sightings(), seen.begin(), SeenCell);
      if (is_program) seen.back() = "-";
      reach = {ReachCell(outlook.ReachInTime(kOneSecond)),
               ReachCell(outlook.ReachInMemory(kUsualMemory))};
      if (std::string forecast = Forecast(race, series, outlook); !forecast.empty())
        scaling.forecasts.push_back(std::move(forecast));
    }
    const auto& [time, heap, stack] = series.claims;
    scaling.rows.push_back({{series.Name(), claimed(time), seen[0], claimed(heap), seen[1],
                             claimed(stack), seen[2], reach[0], reach[1]}});
  }
  return scaling;
}

}  // namespace ladder::bench
