#include "bench/report/text/listing.h"

#include <optional>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/results/formats/json.h"

namespace ladder::bench {
namespace {

std::string Row(const std::string& name, const std::string& rung, const std::string& time,
                const std::string& heap, const std::string& stack) {
  return absl::StrFormat("  %-26s %-16s %-16s %-16s %s\n", name, rung, time, heap, stack);
}

std::string Row(const std::string& name, std::optional<Rung> rung, const Claims& claims) {
  const auto claim = [&](Metric metric) {
    return claims.contains(metric) ? ToString(claims.at(metric)) : "-";
  };
  return Row(name, rung ? std::string(RungName(*rung)) : "", claim(Metric::kTime),
             claim(Metric::kHeap), claim(Metric::kStack));
}

}  // namespace

std::string RenderListing(const Catalogue& catalogue,
                          const std::vector<std::string>& vector_targets) {
  std::string text;
  for (const ProblemInfo& problem : catalogue) {
    absl::StrAppend(&text, text.empty() ? "" : "\n", problem.name, "\n");
    if (!problem.summary.empty()) absl::StrAppend(&text, "  ", problem.summary, "\n");
    for (const ShapeInfo& shape : problem.shapes) {
      absl::StrAppend(&text, "  shape ", shape.name, shape.summary.empty() ? "" : ": ",
                      shape.summary, "\n");
    }
    text += Row("APPROACH", "RUNG", "TIME", "HEAP", "STACK");
    for (const ApproachInfo& approach : problem.approaches) {
      text += Row(approach.name, approach.rung, approach.claims);
      for (const auto& [shape, claims] : approach.by_shape)
        text += Row("  on " + shape, std::nullopt, claims);
    }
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
