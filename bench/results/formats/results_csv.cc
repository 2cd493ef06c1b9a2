#include "bench/results/formats/results_csv.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "bench/results/catalogue.h"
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

std::string Nanoseconds(std::optional<double> ns) { return ns ? absl::StrFormat("%.3f", *ns) : ""; }

// The case's own columns, then `outcome`, then empty fields to the end.
std::string Row(const ApproachInfo& approach, const SeriesId& id, std::int64_t size,
                const Fields& outcome) {
  Fields fields = {Text(id.problem), Text(id.approach),
                   approach.rung ? Text(RungName(*approach.rung)) : "", Text(id.shape),
                   absl::StrCat(size)};
  for (const Metric metric : kClaimedMetrics) {
    const std::optional<Claim> claim = approach.ClaimOn(id.shape, metric);
    fields.push_back(claim ? ToString(*claim) : "");
  }
  fields.insert(fields.end(), outcome.begin(), outcome.end());
  fields.resize(kColumnCount);
  return absl::StrJoin(fields, ",") + "\r\n";
}

Fields OutcomeOf(const Point& point) {
  const std::vector<double>& times = point.values.Samples(Metric::kTime);
  Fields fields = {"ok",
                   "",
                   Nanoseconds(Median(times)),
                   Nanoseconds(Quantile(times, 0.25)),
                   Nanoseconds(Quantile(times, 0.75)),
                   Nanoseconds(point.values.Of(Metric::kCpuTime)),
                   absl::StrCat(times.size()),
                   absl::StrCat(point.iterations),
                   absl::StrCat(point.items)};
  for (const Metric metric : {Metric::kHeap, Metric::kStack, Metric::kAllocations, Metric::kWork}) {
    const std::optional<double> count = point.values.Of(metric);
    fields.push_back(count ? absl::StrCat(std::llround(*count)) : "");
  }
  fields.push_back(Text(point.checked_against));
  return fields;
}

Fields OutcomeOf(const Stop& stop) { return {Text(ReasonName(stop.reason)), Text(stop.detail)}; }

}  // namespace

std::string RenderCsv(const Results& results) {
  std::map<std::pair<SeriesId, std::int64_t>, std::string> rows;
  for (const Series& series : results.series) {
    const SeriesId& id = series.id;
    const ApproachInfo& approach =
        *FindNamed(FindNamed(results.catalogue, id.problem)->approaches, id.approach);
    const auto add = [&](const auto& each) {
      rows[{id, each.size()}] = Row(approach, id, each.size(), OutcomeOf(each));
    };
    std::ranges::for_each(series.points, add);
    std::ranges::for_each(series.stops, add);
  }
  std::string csv = kHeader;
  for (const auto& [id, row] : rows) csv += row;
  return csv;
}

}  // namespace ladder::bench
