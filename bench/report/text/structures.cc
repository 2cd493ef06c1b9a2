#include "bench/report/text/structures.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/race/break_even.h"
#include "bench/analyze/race/ranking.h"
#include "bench/report/text/summary.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

std::vector<std::string> CostCells(const Entrant& entrant, const StructureCost& cost,
                                   const Arguments& size) {
  const auto claim = [&](Metric metric) { return ClaimCell(entrant, metric); };
  if (!cost.known()) {
    return {entrant.Name(),
            "-",
            claim(Metric::kBuildTime),
            "-",
            claim(Metric::kQueryTime),
            "-",
            "-",
            claim(Metric::kKept)};
  }
  const Point& point = cost.PointNear(size[1]);
  const std::optional<double> kept = point.values.Of(Metric::kKept);
  const double each = kept.value_or(0) / std::max<std::int64_t>(1, size[0]);
  return {entrant.Name(),
          ValueCell(entrant, point, Metric::kBuildTime),
          claim(Metric::kBuildTime),
          ValueCell(entrant, point, Metric::kQueryTime),
          claim(Metric::kQueryTime),
          RoughCount(point.at[1]),
          kept ? (each < 0.01 ? "<0.01 B" : FormatValue(each, Unit::kBytes)) : "unknown",
          claim(Metric::kKept)};
}

std::string BreakEvenCell(const BreakEven& found) {
  if (found.queries) return (found.leads_in_the_end ? ">" : "<") + RoughCount(*found.queries);
  if (found.leads_in_the_end) return "always";
  return found.trails_in_the_end ? "never" : "tie";
}

// Of the one whose queries are the quickest, against the last rival that it overtakes.
std::vector<std::string> PayOff(const Race& race, const std::vector<StructureCost>& costs,
                                const std::string& data) {
  constexpr double kCountless = 1e12;
  std::vector<std::size_t> sound;
  for (std::size_t i = 0; i < costs.size(); ++i) {
    if (costs[i].known() && !race.entrants[i].HasFault()) sound.push_back(i);
  }
  if (sound.empty()) return {};
  const std::size_t best =
      std::ranges::min(sound, {}, [&](std::size_t i) { return costs[i].Nanoseconds(kCountless); });
  const auto needs = [&](std::size_t i) { return BreakEvenOf(costs[best], costs[i]).queries; };
  const std::size_t rival = std::ranges::max(sound, {}, needs);
  if (!needs(rival)) return {};
  return {absl::StrCat("At ", data, ", ", race.entrants[best].Name(),
                       " pays for its build against ", race.entrants[rival].Name(), " after about ",
                       RoughCount(*needs(rival)), " queries")};
}

}  // namespace

Document StructuresOf(const Race& race) {
  const std::optional<std::int64_t> telling = TellingSize(race);
  if (!race.leads || !telling) return {};
  const Arguments size = race.line.At(*telling);
  std::vector<StructureCost> costs;
  costs.reserve(race.entrants.size());
  for (const Entrant& entrant : race.entrants) costs.emplace_back(*entrant.whole, size[0]);
  if (std::ranges::none_of(costs, &StructureCost::known)) return {};

  const std::string data = race.problem->Phrase(Arguments{size[0]});
  Table each = {
      "At " + data + ": the build, one of so many queries, and the bytes kept for each element",
      {{"structure"},
       {"build", true},
       {"claim"},
       {"a query", true},
       {"claim"},
       {"of", true},
       {"kept each", true},
       {"claim"}}};
  Table break_even = {
      "The numbers of queries at which a row is faster than a column, build and all",
      {{"structure"}}};
  for (std::size_t row = 0; row < costs.size(); ++row) {
    const Entrant& entrant = race.entrants[row];
    each.rows.push_back({CostCells(entrant, costs[row], size)});
    break_even.columns.push_back({absl::StrCat(row + 1), true});
    std::vector<std::string>& cells =
        break_even.rows.emplace_back().cells = {absl::StrCat(row + 1, " ", entrant.Name())};
    for (const StructureCost& other : costs) {
      const bool known = costs[row].known() && other.known();
      cells.push_back(&other == &costs[row]
                          ? ""
                          : (known ? BreakEvenCell(BreakEvenOf(costs[row], other)) : "?"));
    }
  }
  Document document;
  document.Add(Tone::kAdvice, PayOff(race, costs, data));
  document.Add(each);
  document.Add(break_even);
  return document;
}

}  // namespace ladder::bench
