#include "bench/report/text/verdict_text.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/report/document/terminal.h"
#include "bench/results/catalogue.h"
#include "bench/results/formats/json.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

const std::string& MovingName(const ClaimVerdict& verdict, const LineCheck& check) {
  return verdict.claimed.parameters[check.line.lead()];
}

std::vector<std::string> RivalsOn(const ClaimVerdict& verdict, const LineCheck& check) {
  std::vector<std::string> names;
  names.reserve(check.measured.also.size());
  for (const Growth& growth : check.measured.also)
    names.push_back(ToString(growth, MovingName(verdict, check)));
  return names;
}

std::string ClaimedOn(const ClaimVerdict& verdict, const LineCheck& check) {
  return (check.claimed.upper_bound ? "<= " : "") +
         ToString(check.claimed.growth, MovingName(verdict, check));
}

std::string VerdictSentence(const ClaimVerdict& verdict) {
  const LineCheck& check = verdict.Telling();
  const std::string& name = MovingName(verdict, check);
  std::vector<std::string> seen = RivalsOn(verdict, check);
  if (check.measured.growth) seen.insert(seen.begin(), ToString(*check.measured.growth, name));
  const std::string along =
      check.along.empty()
          ? ""
          : absl::StrCat(", which is ", ClaimedOn(verdict, check), " ", check.along);
  const std::string range =
      check.observations.empty()
          ? ""
          : absl::StrCat(" up to ", name, " = ", FormatCount(check.observations.back().size));
  return absl::StrCat(verdict.name, ", ", NameOf(verdict.metric), ": claimed ",
                      ToString(verdict.claimed), along, ", seen ",
                      seen.empty() ? "no class" : absl::StrJoin(seen, " or "), range, "; ",
                      check.detail);
}

// Of the series that make any such claim.
std::string VerdictGrid(const std::vector<ClaimVerdict>& verdicts,
                        const decltype(kClaimedMetrics)& metrics) {
  std::vector<GridRow> rows;
  for (const ClaimVerdict& verdict : verdicts) {
    const std::size_t place = std::ranges::find(metrics, verdict.metric) - metrics.begin();
    if (place == metrics.size()) continue;
    if (rows.empty() || rows.back().cells.front() != verdict.name)
      rows.push_back({{verdict.name, "-", "-", "-", "-", "-", "-"}});
    const std::optional<Formula> seen = verdict.Seen();
    rows.back().cells[1 + 2 * place] = ToString(verdict.claimed);
    rows.back().cells[2 + 2 * place] = seen ? ToString(*seen) : "?";
  }
  const std::vector<std::string> names = {NameOf(metrics[0]), NameOf(metrics[1]),
                                          NameOf(metrics[2])};
  const std::vector<Column> columns = {{"series"}, {names[0]}, {"seen"}, {names[1]},
                                       {"seen"},   {names[2]}, {"seen"}};
  return rows.empty() ? "" : Grid(columns, rows, kWideLineLength) + '\n';
}

Json LineJson(const ClaimVerdict& verdict, const LineCheck& check) {
  Json points = Json::array();
  for (const auto& [size, value] : check.observations) points.push_back({size, value});
  const std::optional<Growth>& seen = check.measured.growth;
  return {{"claimed", ClaimedOn(verdict, check)},
          {"measured", seen ? Json(ToString(*seen, MovingName(verdict, check))) : Json()},
          {"holds", check.holds ? Json(*check.holds) : Json()},
          {"also", RivalsOn(verdict, check)},
          {"detail", check.detail},
          {"points", points}};
}

}  // namespace

std::string RenderVerdicts(const std::vector<ClaimVerdict>& verdicts) {
  std::string undecided;
  std::string broken;
  for (const ClaimVerdict& verdict : verdicts) {
    if (!verdict.Holds()) undecided += Paragraph("undecided ", VerdictSentence(verdict));
    if (verdict.Holds() == false) broken += Paragraph("BROKEN ", VerdictSentence(verdict));
  }
  const auto count = [&](std::optional<bool> holds) {
    return std::ranges::count(verdicts, holds, &ClaimVerdict::Holds);
  };
  return absl::StrCat(VerdictGrid(verdicts, kClaimedMetrics),
                      VerdictGrid(verdicts, kStructureMetrics), undecided, broken,
                      Counted(std::ssize(verdicts), "claim"), ": ", count(true), " hold, ",
                      count(false), " broken, ", count(std::nullopt), " undecided.\n");
}

std::string RenderVerdictsJson(const std::vector<ClaimVerdict>& verdicts) {
  Json claims = Json::array();
  for (const ClaimVerdict& verdict : verdicts) {
    Json json = {{"name", verdict.name}, {"metric", NameOf(verdict.metric)}};
    json.update(LineJson(verdict, verdict.Telling()));
    const std::optional<Formula> seen = verdict.Seen();
    json.update({{"claimed", ToString(verdict.claimed)},
                 {"measured", seen ? Json(ToString(*seen)) : Json()}});
    for (const LineCheck& check : verdict.lines) {
      if (check.along.empty()) continue;
      json["lines"].push_back({{"along", check.along}});
      json["lines"].back().update(LineJson(verdict, check));
    }
    claims.push_back(std::move(json));
  }
  return Dump({{"claims", claims}}) + '\n';
}

}  // namespace ladder::bench
