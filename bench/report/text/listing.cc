#include "bench/report/text/listing.h"

#include <algorithm>
#include <array>
#include <optional>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/report/document/terminal.h"
#include "bench/results/formats/catalogue_json.h"
#include "bench/results/formats/json.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

GridRow ListedRow(const std::string& name, std::optional<Rung> rung, const Claims& claims) {
  GridRow row = {{name, rung ? std::string(RungName(*rung)) : ""}};
  for (const Metric metric : kClaimedMetrics)
    row.cells.push_back(claims.contains(metric) ? ToString(claims.at(metric)) : "-");
  for (const Metric metric : kStructureMetrics) {
    if (claims.contains(metric))
      absl::StrAppend(&row.remark, row.remark.empty() ? "" : "; ", NameOf(metric), " ",
                      ToString(claims.at(metric)));
  }
  return row;
}

std::string ListedApproaches(const ProblemInfo& problem) {
  static const auto kColumns =
      std::to_array<Column>({{"APPROACH"}, {"RUNG"}, {"TIME"}, {"HEAP"}, {"STACK"}});
  std::vector<GridRow> rows;
  std::string remarks;
  for (const ApproachInfo& approach : problem.approaches) {
    rows.push_back(ListedRow(approach.name, approach.rung, approach.claims));
    if (approach.recovers) rows.back().remark = "gives the solution";
    for (const auto& [shape, claims] : approach.by_shape) {
      const GridRow own = ListedRow("  on " + shape, std::nullopt, claims);
      const GridRow usual = ListedRow("  on " + shape, std::nullopt, approach.claims);
      if (own.cells != usual.cells || own.remark != usual.remark) rows.push_back(own);
    }
    if (!approach.counter_example.empty())
      remarks +=
          Paragraph("  ", approach.name + " is a counter-example: " + approach.counter_example);
  }
  return Grid(kColumns, rows, kWideLineLength) + remarks;
}

}  // namespace

std::string RenderListing(const Catalogue& catalogue,
                          const std::vector<std::string>& vector_targets) {
  std::string text;
  for (const ProblemInfo& problem : catalogue) {
    absl::StrAppend(&text, text.empty() ? "" : "\n", problem.name, "\n");
    if (!problem.summary.empty()) absl::StrAppend(&text, "  ", problem.summary, "\n");
    for (const ParameterInfo& parameter : problem.parameters) {
      absl::StrAppend(&text, "  size ", parameter.name, ": ", parameter.means,
                      parameter.means.empty() ? "" : ", ", "usually ", FormatCount(parameter.usual),
                      "\n");
    }
    for (const ShapeInfo& shape : problem.shapes) {
      absl::StrAppend(&text, "  shape ", shape.name, shape.summary.empty() ? "" : ": ",
                      shape.summary, "\n");
    }
    text += ListedApproaches(problem);
  }
  return absl::StrCat(text, "\nVector targets of this CPU, best first: ",
                      absl::StrJoin(vector_targets, ", "), "\n");
}

std::string RenderListingJson(const Catalogue& catalogue,
                              const std::vector<std::string>& vector_targets) {
  return Dump({{"problems", ToJson(catalogue, /*with_sources=*/false)},
               {"vector_targets", vector_targets}},
              2) +
         '\n';
}

}  // namespace ladder::bench
