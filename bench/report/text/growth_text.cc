#include "bench/report/text/growth_text.h"

#include <array>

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
std::string FitFormula(const Trend& trend, const Fit& fit) {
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

}  // namespace

std::string ClassOf(const Fit& fit) { return fit.growth ? ToString(*fit.growth) : "?"; }

std::string RenderFits(const std::vector<Trend>& trends, const std::vector<Fit>& fits) {
  static constexpr auto kColumns =
      std::to_array<Column>({{"series"}, {"metric"}, {"class"}, {"about"}, {"also"}});
  std::vector<GridRow> rows;
  rows.reserve(fits.size());
  for (std::size_t i = 0; i < fits.size(); ++i) {
    rows.push_back({{trends[i].name, NameOf(trends[i].metric), ClassOf(fits[i]),
                     FitFormula(trends[i], fits[i]), absl::StrJoin(Spelled(fits[i].also), ", ")},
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

}  // namespace ladder::bench
