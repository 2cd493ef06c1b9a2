#include "bench/report/text/structures.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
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
  if (found.queries)
    return (found.leads_in_the_end ? "from " : "up to ") + RoughCount(*found.queries);
  if (found.leads_in_the_end) return "always";
  return found.trails_in_the_end ? "never" : "a tie";
}

// At the size of the race's pick. Empty if it has no structures.
std::vector<StructureCost> CostsIn(const Race& race) {
  const std::optional<std::int64_t> telling = TellingSize(race);
  if (!race.leads || !telling) return {};
  std::vector<StructureCost> costs;
  costs.reserve(race.entrants.size());
  for (const Entrant& entrant : race.entrants)
    costs.emplace_back(*entrant.whole, race.line.At(*telling)[0]);
  if (std::ranges::none_of(costs, &StructureCost::known)) costs.clear();
  return costs;
}

std::string DataPhrase(const Race& race) {
  return race.problem->Phrase(Arguments{race.line.At(*TellingSize(race))[0]});
}

// The figures between which each break-even lies.
Table TotalsTable(const Race& race, const std::vector<StructureCost>& costs) {
  constexpr std::size_t kMostColumns = 6;
  std::set<std::int64_t> measured;
  for (const StructureCost& cost : costs) {
    for (const Point* point : cost.points()) measured.insert(point->at[1]);
  }
  std::vector<std::int64_t> counts;
  // Evenly on a log scale, down from the most.
  const double gap = std::pow(
      1.0 * *measured.rbegin() / std::max<std::int64_t>(1, *measured.begin()), 1.0 / kMostColumns);
  for (auto count = measured.rbegin(); count != measured.rend() && counts.size() < kMostColumns;
       ++count) {
    if (counts.empty() || *count * gap <= counts.front() * 1.001)
      counts.insert(counts.begin(), *count);
  }
  const std::size_t first = std::ranges::find_if(costs, &StructureCost::known) - costs.begin();
  Table table = {"The build and so many queries together, and for how many each beats " +
                     race.entrants[first].Name(),
                 {{"structure"}}};
  for (const std::int64_t count : counts) table.columns.push_back({RoughCount(count), true});
  table.columns.push_back({"faster"});
  for (std::size_t row = 0; row < costs.size(); ++row) {
    const StructureCost& cost = costs[row];
    std::vector<std::string>& cells = table.rows.emplace_back().cells = {race.entrants[row].Name()};
    for (const std::int64_t count : counts) {
      const bool is_measured = cost.known() && cost.PointNear(count).at[1] == count;
      cells.push_back(cost.known()
                          ? (is_measured ? "" : "~") + FormatNanoseconds(cost.Nanoseconds(count))
                          : "-");
    }
    cells.push_back(
        row == first ? "" : (cost.known() ? BreakEvenCell(BreakEvenOf(cost, costs[first])) : "?"));
  }
  return table;
}

}  // namespace

std::string PayOffIn(const Race& race) {
  const std::vector<StructureCost> costs = CostsIn(race);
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
  return absl::StrCat("At ", DataPhrase(race), ", ", race.entrants[best].Name(),
                      " pays for its build against ", race.entrants[rival].Name(), " after about ",
                      RoughCount(*needs(rival)), " queries");
}

Document StructuresOf(const Race& race) {
  const std::vector<StructureCost> costs = CostsIn(race);
  if (costs.empty()) return {};
  const Arguments size = race.line.At(*TellingSize(race));
  const std::string data = DataPhrase(race);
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
  for (std::size_t row = 0; row < costs.size(); ++row)
    each.rows.push_back({CostCells(race.entrants[row], costs[row], size)});
  Document document;
  document.Add(each);
  document.Add(TotalsTable(race, costs));
  return document;
}

}  // namespace ladder::bench
