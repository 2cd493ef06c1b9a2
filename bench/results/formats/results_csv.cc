#include "bench/results/formats/results_csv.h"

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "bench/results/catalogue.h"
#include "bench/results/results.h"
#include "bench/support/quantile.h"
#include "ladder/claim.h"
#include "ladder/rung.h"

namespace ladder::bench {
namespace {

constexpr const char* kHeader =
    "problem,approach,rung,shape,size,time_claim,heap_claim,stack_claim,status,detail,"
    "median_ns,q1_ns,q3_ns,cpu_ns,repetitions,iterations,items,heap_bytes,stack_bytes,allocations,"
    "work,checked_against\r\n";
constexpr std::size_t kColumnCount = 22;

using Fields = std::vector<std::string>;

bool LooksLikeFormula(const std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first != std::string::npos && text.find_first_of("=+-@\t\r\n") == first;
}

std::string Text(std::string_view text) {
  std::string field(text);
  if (LooksLikeFormula(field)) field.insert(0, "'");
  // Some spreadsheets also split at semicolons and tabs, which could lay a formula bare.
  if (field.find_first_of(",\"\r\n;\t") == std::string::npos) return field;
  return absl::StrCat("\"", absl::StrReplaceAll(field, {{"\"", "\"\""}}), "\"");
}

std::string Nanoseconds(double ns) { return absl::StrFormat("%.3f", ns); }

// The case's own columns, then `outcome`, then empty fields to the end.
std::string Row(const Catalogue& catalogue, const CaseId& id, const Fields& outcome) {
  const ApproachInfo& approach =
      *FindNamed(FindNamed(catalogue, id.problem)->approaches, id.approach);
  const Claims& claims = approach.ClaimsOn(id.shape);
  Fields fields = {Text(id.problem),      Text(id.approach),     Text(RungName(approach.rung)),
                   Text(id.shape),        absl::StrCat(id.size), ToString(claims.time),
                   ToString(claims.heap), ToString(claims.stack)};
  if (approach.IsProgram()) std::fill(fields.end() - 3, fields.end(), "");
  fields.insert(fields.end(), outcome.begin(), outcome.end());
  fields.resize(kColumnCount);
  return absl::StrJoin(fields, ",") + "\r\n";
}

Fields OutcomeOf(const Measurement& measurement) {
  return {"ok",
          "",
          Nanoseconds(Median(measurement.samples)),
          Nanoseconds(Quantile(measurement.samples, 0.25)),
          Nanoseconds(Quantile(measurement.samples, 0.75)),
          Nanoseconds(measurement.cpu_ns),
          absl::StrCat(measurement.samples.size()),
          absl::StrCat(measurement.iterations),
          absl::StrCat(measurement.items),
          absl::StrCat(measurement.memory.heap_bytes),
          measurement.memory.stack_bytes ? absl::StrCat(*measurement.memory.stack_bytes) : "",
          absl::StrCat(measurement.memory.allocations),
          measurement.work ? absl::StrCat(*measurement.work) : "",
          Text(measurement.checked_against)};
}

Fields OutcomeOf(const Stop& stop) { return {Text(ReasonName(stop.reason)), Text(stop.detail)}; }

}  // namespace

std::string RenderCsv(const Results& results) {
  std::map<CaseId, Fields> outcomes;
  for (const Measurement& measurement : results.measurements) {
    outcomes[measurement.id] = OutcomeOf(measurement);
  }
  for (const Stop& stop : results.stops) outcomes[stop.id] = OutcomeOf(stop);

  std::string csv = kHeader;
  for (const auto& [id, outcome] : outcomes) csv += Row(results.catalogue, id, outcome);
  return csv;
}

}  // namespace ladder::bench
