#include "bench/report/text/growth_text.h"

#include <array>
#include <cmath>
#include <cstddef>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/report/document/terminal.h"
#include "bench/report/text/key.h"
#include "bench/results/formats/json.h"
#include "bench/results/metric.h"
#include "bench/support/units.h"
#include "ladder/claim.h"

namespace ladder::bench {
namespace {

std::vector<std::string> Spelled(const std::vector<Growth>& classes) {
  std::vector<std::string> names;
  names.reserve(classes.size());
  for (const Growth& growth : classes) names.push_back(ToString(growth));
  return names;
}

Json ClassJson(const Fit& fit) { return fit.growth ? Json(ToString(*fit.growth)) : Json(); }

}  // namespace

std::string ClassOf(const Fit& fit) { return fit.growth ? ToString(*fit.growth) : "?"; }

std::string FitFormula(const Trend& trend, const Fit& fit) {
  if (!fit.growth)
    return fit.slope ? absl::StrFormat("slope %.1f, a hint", std::round(10 * *fit.slope) / 10 + 0.0)
                     : "";
  std::string constant = absl::StrFormat("%.3g", fit.constant);
  if (trend.has_unit && trend.metric == Metric::kWork) {
    constant += " steps";
  } else if (trend.has_unit && trend.metric != Metric::kCount) {
    constant = FormatValue(fit.constant, UnitOf(trend.metric));
  }
  return *fit.growth == Growth() ? constant : constant + " · " + ToString(*fit.growth);
}

std::string RivalsOf(const Fit& fit) {
  constexpr std::size_t kMostShown = 4;
  std::vector<std::string> names = Spelled(fit.also);
  if (names.size() > kMostShown) {
    names[kMostShown - 1] = absl::StrCat("and ", names.size() - kMostShown + 1, " more");
    names.resize(kMostShown);
  }
  return absl::StrJoin(names, ", ");
}

std::string RenderFits(const std::vector<Trend>& trends, const std::vector<Fit>& fits,
                       const Origin* origin) {
  static const auto kColumns =
      std::to_array<Column>({{"series"}, {"metric"}, {"class"}, {"about"}, {"also"}});
  std::vector<GridRow> rows;
  rows.reserve(fits.size());
  for (std::size_t i = 0; i < fits.size(); ++i) {
    rows.push_back({{trends[i].name, NameOf(trends[i].metric), ClassOf(fits[i]),
                     FitFormula(trends[i], fits[i]), RivalsOf(fits[i])},
                    fits[i].reason});
  }
  std::string text = Grid(kColumns, rows, kWideLineLength);
  if (!origin) return text;
  text += '\n';
  for (const std::string& sentence : SentencesOn(*origin)) text += Paragraph("", sentence);
  return text;
}

std::string RenderFitsJson(const std::vector<Trend>& trends, const std::vector<Fit>& fits,
                           const Origin* origin) {
  Json series = Json::array();
  for (std::size_t i = 0; i < fits.size(); ++i) {
    const Fit& fit = fits[i];
    series.push_back({{"name", trends[i].name},
                      {"metric", NameOf(trends[i].metric)},
                      {"class", ClassJson(fit)},
                      {"also", Spelled(fit.also)},
                      {"constant", fit.growth ? Json(fit.constant) : Json()},
                      {"reason", fit.growth ? Json() : Json(fit.reason)},
                      {"slope_hint", fit.slope ? Json(*fit.slope) : Json()}});
  }
  Json json = {{"series", series}};
  if (origin) {
    json["read"] = {{"format", origin->format},
                    {"sizes", origin->sizes},
                    {"values", origin->values},
                    {"labels", origin->labels}};
  }
  json["notes"] = origin ? origin->notes : std::vector<std::string>();
  return Dump(json, 2) + '\n';
}

}  // namespace ladder::bench
