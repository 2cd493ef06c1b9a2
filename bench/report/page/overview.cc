#include "bench/report/page/overview.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/analyze/race/ranking.h"
#include "bench/report/page/approach_card.h"
#include "bench/report/printable.h"
#include "bench/report/text/highlights.h"
#include "bench/report/text/summary.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Markup CardLine(const std::string& style, const Markup& content) {
  return Markup::Element("p", {{"class", style}}, content);
}

std::string Cost(const Race& race, const Entrant& series, const Point& point) {
  const std::optional<double> memory = point.values.Memory();
  const std::string bytes = " and " + (memory ? FormatBytes(*memory) : "unknown memory");
  return absl::StrCat(ValueCell(series, point, Metric::kTime),
                      race.problem->is_inferred ? "" : bytes, race.At(point.size()), ".");
}

Markup Advice(const Race& race) {
  const Entrant* pick = Pick(race);
  if (pick == nullptr && race.problem->is_inferred) return CardLine("", "It has no times.");
  if (pick == nullptr) return CardLine("", "Nothing to pick: every approach stopped early.");
  const Ranking ranking = RankAt(race, *TellingSize(race));
  std::string cost = Cost(race, *pick, *pick->At(ranking.size));
  if (const auto others = std::ssize(ranking.fastest) - 1; others > 0) {
    absl::StrAppend(&cost, " Tied for speed with ", Counted(others, "other"), ".");
  }
  return CardLine("pick", ApproachName(*race.problem, *pick->approach)) + CardLine("", cost);
}

}  // namespace

Markup OverviewCard(std::span<const Race> races, const std::string& id) {
  const Race& lead = races.front();
  const Markup link = Markup::Element("a", {{"href", "#" + id}}, lead.problem->name);
  Markup card = Markup::Element(
      "h3", {}, link + " " + Markup::Element("span", {{"class", "muted"}}, lead.shape));
  card += Advice(lead);
  Markup highlights;
  for (const std::string& sentence : HighlightsOf(races))
    highlights += Markup::Element("li", {}, Printable(sentence) + ".");
  card += Markup::Element("ul", {}, highlights);
  for (const Race& race : races) {
    for (const Entrant& series : race.entrants) {
      if (!series.HasFault() || !race.leads) continue;
      card += CardLine("fault", absl::StrCat(series.Name(), ": ", ReasonPhrase(*series.stop()),
                                             races.size() > 1 ? " on " + race.shape : ""));
    }
  }
  return Markup::Element("li", {}, card);
}

}  // namespace ladder::bench
