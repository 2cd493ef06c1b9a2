#include "bench/report/text/growth_text.h"

#include <algorithm>
#include <array>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/report/text/grid.h"
#include "bench/results/formats/json.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

std::vector<std::string> Spelled(const std::vector<Growth>& classes) {
  std::vector<std::string> names;
  names.reserve(classes.size());
  for (const Growth& growth : classes) names.push_back(ToString(growth));
  return names;
}

// "2.10 ns · n log n"
std::string Formula(const Trend& trend, const Fit& fit) {
  if (!fit.growth) return "";
  std::string constant = absl::StrFormat("%.3g", fit.constant);
  if (trend.has_unit && trend.metric == Metric::kWork) {
    constant += " steps";
  } else if (trend.has_unit) {
    constant = FormatValue(fit.constant, UnitOf(trend.metric));
  }
  return *fit.growth == Growth() ? constant : constant + " · " + ToString(*fit.growth);
}

Json ClassJson(const Fit& fit) { return fit.growth ? Json(ToString(*fit.growth)) : Json(); }

std::string ClaimSentence(const ClaimCheck& check) {
  std::vector<std::string> seen = Spelled(check.measured.also);
  if (check.measured.growth) seen.insert(seen.begin(), ClassOf(check.measured));
  const std::string range =
      check.observations.empty()
          ? ""
          : absl::StrCat(" up to n = ", FormatCount(check.observations.back().size));
  return absl::StrCat(check.name, ", ", NameOf(check.metric), ": claimed ", ToString(check.claimed),
                      ", seen ", seen.empty() ? "no class" : absl::StrJoin(seen, " or "), range,
                      "; ", check.detail);
}

}  // namespace

std::string ClassOf(const Fit& fit) { return fit.growth ? ToString(*fit.growth) : "?"; }

std::string RenderFits(const std::vector<Trend>& trends, const std::vector<Fit>& fits) {
  static constexpr auto kColumns =
      std::to_array<Column>({{"series"}, {"metric"}, {"class"}, {"about"}, {"also"}});
  std::vector<GridRow> rows;
  rows.reserve(fits.size());
  for (std::size_t i = 0; i < fits.size(); ++i) {
    rows.push_back({{trends[i].name, NameOf(trends[i].metric), ClassOf(fits[i]),
                     Formula(trends[i], fits[i]), absl::StrJoin(Spelled(fits[i].also), ", ")},
                    fits[i].reason});
  }
  return Grid(kColumns, rows, kWideLineLength);
}

std::string RenderFitsJson(const std::vector<Trend>& trends, const std::vector<Fit>& fits) {
  Json series = Json::array();
  for (std::size_t i = 0; i < fits.size(); ++i) {
    const Fit& fit = fits[i];
    series.push_back({{"name", trends[i].name},
                      {"metric", NameOf(trends[i].metric)},
                      {"class", ClassJson(fit)},
                      {"also", Spelled(fit.also)},
                      {"constant", fit.growth ? Json(fit.constant) : Json()},
                      {"reason", fit.growth ? Json() : Json(fit.reason)}});
  }
  return Dump({{"series", series}}, 2) + '\n';
}

std::string RenderClaimChecks(const std::vector<ClaimCheck>& checks) {
  static constexpr auto kColumns = std::to_array<Column>(
      {{"series"}, {"time"}, {"seen"}, {"heap"}, {"seen"}, {"stack"}, {"seen"}});
  std::vector<GridRow> rows;
  std::string undecided;
  std::string broken;
  for (const ClaimCheck& check : checks) {
    if (rows.empty() || rows.back().cells.front() != check.name) rows.push_back({{check.name}});
    rows.back().cells.insert(rows.back().cells.end(),
                             {ToString(check.claimed), ClassOf(check.measured)});
    if (!check.holds) undecided += Paragraph("undecided ", ClaimSentence(check));
    if (check.holds == false) broken += Paragraph("BROKEN ", ClaimSentence(check));
  }
  const auto count = [&](std::optional<bool> holds) {
    return std::ranges::count(checks, holds, &ClaimCheck::holds);
  };
  return absl::StrCat(Grid(kColumns, rows, kWideLineLength), "\n", undecided, broken,
                      Counted(std::ssize(checks), "claim"), ": ", count(true), " hold, ",
                      count(false), " broken, ", count(std::nullopt), " undecided.\n");
}

std::string RenderClaimChecksJson(const std::vector<ClaimCheck>& checks) {
  Json claims = Json::array();
  for (const ClaimCheck& check : checks) {
    Json points = Json::array();
    for (const auto& [size, value] : check.observations) points.push_back({size, value});
    claims.push_back({{"name", check.name},
                      {"metric", NameOf(check.metric)},
                      {"claimed", ToString(check.claimed)},
                      {"measured", ClassJson(check.measured)},
                      {"holds", check.holds ? Json(*check.holds) : Json()},
                      {"also", Spelled(check.measured.also)},
                      {"detail", check.detail},
                      {"points", points}});
  }
  return Dump({{"claims", claims}}) + '\n';
}

}  // namespace ladder::bench
