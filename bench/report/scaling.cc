#include "bench/report/scaling.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/outlook.h"
#include "bench/analyze/ranking.h"
#include "bench/analyze/series.h"
#include "bench/report/growth_text.h"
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

// To two digits, which is as much as is known: "34", "4.2k", "120M".
std::string RoughCount(double count) {
  static constexpr std::array kSuffixes = {"", "k", "M", "G", "T", "P", "E"};
  if (count < 99.5) return absl::StrCat(std::lround(count));
  const double step = std::pow(10, std::floor(std::log10(count)) - 1);
  count = std::round(count / step) * step;
  const auto thousands = static_cast<std::size_t>(std::log10(count) / 3 + 1e-9);
  return absl::StrFormat("%g%s", count / std::pow(1000, thousands), kSuffixes.at(thousands));
}

std::string ReachCell(const Reach& reach) {
  return (reach.extrapolated ? "~" : "") + (reach.any ? "any" : RoughCount(reach.size));
}

// Over less than this, a few frames of malloc or a fixed overhead can pass for a class.
bool RisesEnoughToRefute(const ClaimCheck& check) {
  constexpr double kLeastRise = 8;
  return check.observations.back().value >
         kLeastRise * check.observations[check.observations.size() / 3].value;
}

std::string Seen(const ClaimCheck& check, const ApproachInfo& approach) {
  if (check.holds != false || approach.IsProgram()) return ClassOf(check.measured);
  return RisesEnoughToRefute(check) ? ClassOf(check.measured) + " !" : "?";
}

std::string Forecast(const Race& race, const Series& series, const Outlook& outlook) {
  const double size = race.problem->usual_limit;
  const double ns = outlook.NanosecondsAt(size);
  const double bytes = outlook.BytesAt(size);
  return absl::StrCat(
      "At n = ", FormatCount(race.problem->usual_limit), ", ", series.Name(), " would need ",
      ns < 3e25 ? "about " + FormatNanoseconds(ns) : "over a billion years", " and ",
      bytes < 0x1p50 ? FormatBytes(bytes) : "over a petabyte", " (extrapolated)");
}

// "a overtakes b near n = 20, c near n = 300"
std::string Overtakings(const Series& winner, const std::vector<Crossover>& crossovers) {
  std::vector<std::string> losers;
  for (const Crossover& crossover : crossovers) {
    if (crossover.winner == &winner)
      losers.push_back(crossover.loser->Name() + " near n = " + RoughCount(crossover.size));
  }
  return losers.empty() ? ""
                        : absl::StrCat(winner.Name(), " overtakes ", absl::StrJoin(losers, ", "));
}

}  // namespace

Scaling ScalingOf(const Race& race) {
  Scaling scaling;
  if (race.Sizes().size() < 2) return scaling;
  const std::vector<Crossover> crossovers = CrossoversOf(race);
  const Series* pick = Pick(race);
  for (const Series& series : race.series) {
    std::vector<std::string>& cells = scaling.rows.emplace_back().cells;
    const auto claimed = [&](const Claim& claim) {
      return series.approach->IsProgram() ? "-" : ToString(claim);
    };
    if (series.measurements.empty() ||
        series.approach->IsMostlyStartup(Median(series.measurements.back()->samples))) {
      const Claims& claims = series.claims;
      cells = {series.Name(),
               claimed(claims.time),
               "-",
               claimed(claims.heap),
               "-",
               claimed(claims.stack),
               "-",
               "-",
               "-"};
      continue;
    }
    const Outlook outlook(*race.problem, series);
    cells = {series.Name()};
    for (const ClaimCheck& check : outlook.checks()) {
      cells.insert(cells.end(), {claimed(check.claimed), Seen(check, *series.approach)});
    }
    if (series.approach->IsProgram()) cells.back() = "-";
    cells.insert(cells.end(), {ReachCell(outlook.ReachInTime(kOneSecond)),
                               ReachCell(outlook.ReachInMemory(kUsualMemory))});

    if (const std::string sentence = Overtakings(series, crossovers); !sentence.empty()) {
      (&series == pick ? scaling.overtakings : scaling.other_overtakings).push_back(sentence);
    }
    const bool met_a_limit =
        series.stop && !series.HasFault() && series.stop->reason != StopReason::kDeclined;
    if (met_a_limit && series.measurements.back()->id.size < race.problem->usual_limit) {
      scaling.forecasts.push_back(Forecast(race, series, outlook));
    }
  }
  return scaling;
}

}  // namespace ladder::bench
