#include "bench/report/overview.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bench/analyze/ranking.h"
#include "bench/analyze/spread.h"
#include "bench/report/race_section.h"
#include "bench/report/summary.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Html Line(const std::string& style, const Html& content) {
  return Html::Element("p", {{"class", style}}, content);
}

// To two significant digits, which is as much as repeats: "3.4", "57", "120,000".
std::string Factor(double factor) {
  if (factor < 9.95) return absl::StrFormat("%.1f", factor);
  if (factor > 1e15) return absl::StrFormat("%.1e", factor);
  const double step = std::pow(10, std::floor(std::log10(factor)) - 1);
  return FormatCount(std::llround(std::round(factor / step) * step));
}

std::string Cost(const Measurement& measurement) {
  const MemoryUse& memory = measurement.memory;
  return absl::StrCat(FormatNanoseconds(SpreadOf(measurement.samples).median), " and ",
                      FormatBytes(static_cast<double>(memory.heap_bytes) + memory.stack_bytes),
                      " at n = ", FormatCount(measurement.id.size), ".");
}

Html SpanFromLowestRung(const Race& race, const Series& pick) {
  const Series& lowest = *std::ranges::find_if(race.series, [](const Series& series) {
    return !series.measurements.empty() && !series.HasFault();
  });
  const std::optional<Speedup> speedup = SpeedupOver(lowest, pick);
  if (&lowest == &pick || !speedup) return {};

  const bool gains = speedup->factor >= 1;
  Html span =
      Html::Element("strong", {}, Factor(gains ? speedup->factor : 1 / speedup->factor) + "×");
  span += absl::StrCat(gains ? " as fast as " : " as slow as ", lowest.Name(),
                       " at n = ", FormatCount(speedup->size), ".");
  const std::int64_t lowest_reach = lowest.measurements.back()->id.size;
  const std::int64_t pick_reach = pick.measurements.back()->id.size;
  if (pick_reach > lowest_reach) {
    span += absl::StrCat(" It reached ", FormatCount(pick_reach), ", and ", lowest.Name(), " ",
                         FormatCount(lowest_reach), ".");
  }
  return Line("", span);
}

Html Advice(const Race& race) {
  const Series* pick = Pick(race);
  if (pick == nullptr) return Line("", "Nothing to pick: every approach stopped early.");
  const Ranking ranking = RankAt(race, *TellingSize(race));
  std::string cost = Cost(*pick->At(ranking.size));
  if (const auto others = std::ssize(ranking.fastest) - 1; others > 0) {
    absl::StrAppend(&cost, " Tied for speed with ", Counted(others, "other"), ".");
  }
  return Line("pick", ApproachName(*pick)) + Line("", cost) + SpanFromLowestRung(race, *pick);
}

}  // namespace

Html OverviewCard(const Race& race, const std::string& section_id) {
  Html card = Html::Element("a", {{"href", "#" + section_id}}, TitleOf(race)) + Advice(race);
  for (const Series& series : race.series) {
    if (!series.HasFault()) continue;
    card += Line("fault", series.Name() + ": " + ReasonPhrase(*series.stop));
  }
  return Html::Element("li", {}, card);
}

}  // namespace ladder::bench
