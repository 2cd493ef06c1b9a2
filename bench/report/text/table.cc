#include "bench/report/text/table.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/report/text/key.h"
#include "bench/report/text/scaling.h"
#include "bench/report/text/structures.h"
#include "bench/report/text/summary.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Document TimesAtNamedSizes(const Race& race, const std::vector<Arguments>& named) {
  constexpr std::size_t kSizesOfATable = 7;
  if (named.size() < 2) return {};
  const std::vector<std::int64_t> measured = race.Sizes();
  std::set<std::int64_t> sizes(measured.begin(), measured.end());
  for (const Arguments& size : named) {
    const Arguments at = race.problem->Widened(race.shape, size);
    if (at.size() == race.line.through.size() && race.line.Has(at))
      sizes.insert(at[race.line.lead()]);
  }
  if (sizes.size() < 2) return {};
  std::vector<Table> tables;
  for (const std::int64_t size : sizes) {
    if (tables.empty() || tables.back().columns.size() > kSizesOfATable) {
      tables.push_back({"Time at each " + race.parameter().name, {{"approach"}}});
      for (const Entrant& series : race.entrants) tables.back().rows.push_back({{series.Name()}});
    }
    tables.back().columns.push_back({FormatCount(size), true});
    for (auto row = tables.back().rows.begin(); const Entrant& series : race.entrants) {
      const Point* const point = series.At(size);
      row++->cells.push_back(point ? ValueCell(series, *point, Metric::kTime) : "-");
    }
  }
  return {{tables.begin(), tables.end()}};
}

// What each of the signs that the table uses stands for.
std::string SignsIn(const std::vector<GridRow>& rows) {
  static constexpr auto kSigns = std::to_array<std::pair<const char*, const char*>>(
      {{"?", "the run cannot tell"}, {"!", "at odds with the claim"}, {"~", "extrapolated"}});
  std::vector<std::string> meanings;
  for (const auto& sign : kSigns) {
    const auto has_it = [&](const GridRow& row) {
      return std::any_of(row.cells.begin() + 1, row.cells.end(), [&](const std::string& cell) {
        return absl::StrContains(cell, sign.first) && cell != "n!";
      });
    };
    if (std::ranges::any_of(rows, has_it))
      meanings.push_back(absl::StrCat("“", sign.first, "”: ", sign.second, "."));
  }
  return absl::StrJoin(meanings, " ");
}

std::vector<std::string> FaultCount(const Results& results) {
  const std::int64_t faults = results.CountFaults();
  return {faults == 0 ? "" : "!! " + Counted(faults, "case") + " crashed or gave a wrong answer."};
}

}  // namespace

RaceText TextOf(const Race& race, const Context& context) {
  const Summary summary = Summarize(race);
  const Scaling scaling = ScalingOf(race);
  Document verdicts;
  verdicts.Add(Tone::kFault, summary.faults);
  verdicts.Add(Tone::kAdvice, summary.advice);
  verdicts.Add(Tone::kAdvice, {PayOffIn(race)});
  Document document;
  document.Add(
      Table{race.parameter().name.empty()
                ? "The fastest first"
                : absl::StrCat("Each ", EntrantHeading(race), " at one size, and how far it got"),
            summary.columns, summary.rows, /*speaks_for_itself=*/true});
  document.Add(Table{scaling.caption, scaling.columns, scaling.rows, /*speaks_for_itself=*/true});
  document.Add(TimesAtNamedSizes(race, context.named_sizes));
  document.Add(Tone::kForecast, scaling.forecasts);
  document.Add(Tone::kNote, summary.notes);
  document.Add(StructuresOf(race));
  return {verdicts, document, SignsIn(scaling.rows)};
}

Document ResultsDocument(const Results& results) {
  const std::vector<Race> races = RacesOf(results);
  if (races.empty()) return {{Sentence{Tone::kPlain, "Nothing was measured."}}};
  Document document;
  for (const Race& race : races) {
    document.Add(Title{1, TitleOf(race)});
    const RaceText text = TextOf(race, results.context);
    document.Add(text.verdicts);
    document.Add(text.details);
  }
  for (const Origin& origin : results.origins) document.Add(Tone::kPlain, SentencesOn(origin));
  document.Add(Tone::kPlain, KeyTo(races));
  Platform platform = results.context.platform;
  document.Add(Tone::kPlain, std::exchange(platform.runs, {}));
  document.Add(Tone::kPlain, {PlatformPhrase(platform), NoiseWarning(results)});
  document.Add(Tone::kOutcome, FaultCount(results));
  return document;
}

Document BriefDocument(const Results& results) {
  Document document;
  for (const Race& race : RacesOf(results)) {
    if (!race.leads) continue;
    const Summary summary = Summarize(race);
    document.Add(Tone::kPlain, {absl::StrCat(race.problem->name, " / ", race.shape)});
    document.Add(Tone::kFault, summary.faults);
    document.Add(Tone::kAdvice, {summary.advice.empty() ? "Too little was measured to pick one"
                                                        : summary.advice.front()});
  }
  document.Add(Tone::kPlain,
               {NoiseWarning(results), "For the tables, add --details or name a problem."});
  document.Add(Tone::kOutcome, FaultCount(results));
  return document;
}

}  // namespace ladder::bench
