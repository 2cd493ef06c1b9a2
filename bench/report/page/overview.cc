#include "bench/report/page/overview.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "bench/analyze/race/ranking.h"
#include "bench/report/chart/palette.h"
#include "bench/report/page/approach_card.h"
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

// A bar between the times of two cases, and a dot for each approach at the size of `lowest`. The
// scale is logarithmic from 1 ns to 10 s, so that cards compare, and longer only if it has to be.
Markup SpanBar(const Race& race, const Entrant& base, const Point& lowest, const Entrant& picked,
               const Point& pick) {
  const double slow = std::max(lowest.time(), pick.time());
  const double fast = std::min(lowest.time(), pick.time());
  const double decades = std::max(10.0, std::log10(slow));
  const auto percent = [&](double ns) {
    return 100 * std::clamp(std::log10(ns) / decades, 0., 1.);
  };
  const auto left = [&](double ns) { return absl::StrFormat("left:%.1f%%;", percent(ns)); };

  Markup marks = Markup::Element(
      "b", {{"style", left(fast) + absl::StrFormat("right:%.1f%%", 100 - percent(slow))}});
  for (const auto& [ns, label] :
       {std::pair(1e0, "1 ns"), {1e3, "1 µs"}, {1e6, "1 ms"}, {1e9, "1 s"}}) {
    marks += Markup::Element("small", {{"style", left(ns)}}, label);
  }
  for (const Entrant& series : race.entrants) {
    const Point* shown = &series == &picked ? &pick : series.At(lowest.size());
    if (series.HasFault() || shown == nullptr) continue;
    marks +=
        Markup::Element("i", {{"class", PenFor(*race.problem, *series.approach).Class() +
                                            (shown == &lowest || shown == &pick ? " outer" : "")},
                              {"style", left(shown->time())},
                              {"title", series.Name() + ": " + FormatNanoseconds(shown->time())}});
  }
  // The card's own figure may be of another size, so the bar says what it spans.
  const std::string at = race.At(pick.size());
  const std::string description = absl::StrCat(
      "The bar: from ", FormatNanoseconds(pick.time()), lowest.size() == pick.size() ? "" : at,
      " to ", FormatNanoseconds(lowest.time()), " for ", base.Name(), race.At(lowest.size()), ".");
  return CardLine("muted", description) +
         Markup::Element("div", {{"class", "span"}, {"aria-hidden", "true"}}, marks);
}

// A short run can leave two approaches no size in common. The pick then takes the larger input.
Markup SpanAcrossSizes(const Race& race, const Entrant& lowest, const Entrant& pick) {
  const Point& last = lowest.points.back();
  const auto larger = std::ranges::find_if(
      pick.points, [&](const Point& each) { return each.size() > last.size(); });
  if (larger == pick.points.end()) return {};
  const double factor = last.time() / larger->time();
  if (!std::isfinite(factor) || factor < 1) return {};
  return SpanBar(race, lowest, last, pick, *larger) +
         CardLine("", Markup::Element("strong", {}, FormatFactor(factor)) +
                          absl::StrCat(" as fast at ", race.Phrase(larger->size()), " as ",
                                       lowest.Name(), " at ", race.Phrase(last.size()), "."));
}

Markup SpanFromLowestRung(const Race& race, const Entrant& pick) {
  const Entrant& lowest = *std::ranges::find_if(race.entrants, [](const Entrant& series) {
    return !series.points.empty() && !series.HasFault();
  });
  std::optional<Speedup> speedup = SpeedupOver(lowest, pick);
  if (&lowest == &pick) return {};
  if (!speedup) return SpanAcrossSizes(race, lowest, pick);

  if (const std::int64_t telling = *TellingSize(race);
      lowest.At(telling) && pick.At(telling)->time() > 0)
    speedup = {telling, lowest.At(telling)->time() / pick.At(telling)->time()};
  const bool gains = speedup->factor >= 1;
  Markup span =
      Markup::Element("strong", {}, FormatFactor(gains ? speedup->factor : 1 / speedup->factor));
  span += absl::StrCat(gains ? " as fast as " : " as slow as ", lowest.Name(), " at ",
                       race.Phrase(speedup->size), ".");
  const std::int64_t lowest_reach = lowest.points.back().size();
  const std::int64_t pick_reach = pick.points.back().size();
  if (pick_reach > lowest_reach) {
    span += absl::StrCat(" It reached ", FormatCount(pick_reach), ", and ", lowest.Name(), " ",
                         FormatCount(lowest_reach), ".");
  }
  return SpanBar(race, lowest, *lowest.At(speedup->size), pick, *pick.At(speedup->size)) +
         CardLine("", span);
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
  return CardLine("pick", ApproachName(*race.problem, *pick->approach)) + CardLine("", cost) +
         (race.problem->is_inferred
              ? CardLine("muted",
                         "Of " + Counted(std::ssize(race.entrants), "series", "series") + ".")
              : SpanFromLowestRung(race, *pick));
}

Markup PickOnShape(const Race& race, const std::string& race_id) {
  const Entrant* pick = Pick(race);
  const Markup advice =
      pick == nullptr ? "none"
                      : ApproachName(*race.problem, *pick->approach) + " " +
                            Markup::Element("small", {}, "at " + race.Phrase(*TellingSize(race)));
  return Markup::Element("dt", {}, Markup::Element("a", {{"href", "#" + race_id}}, race.Label())) +
         Markup::Element("dd", {}, advice);
}

}  // namespace

Markup OverviewCard(std::span<const Race> races, std::span<const std::string> race_ids) {
  const Race& lead = races.front();
  const Markup link = Markup::Element("a", {{"href", "#" + race_ids.front()}}, lead.problem->name);
  Markup card = Markup::Element(
      "h3", {}, link + " " + Markup::Element("span", {{"class", "muted"}}, lead.shape));
  card += Advice(lead);
  Markup others;
  for (std::size_t i = 1; i < races.size(); ++i) others += PickOnShape(races[i], race_ids[i]);
  if (races.size() > 1) card += Markup::Element("dl", {}, others);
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
