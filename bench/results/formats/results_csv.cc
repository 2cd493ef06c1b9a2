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

#include "bench/results/catalogue.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"
#include "bench/support/quantile.h"
#include "bench/support/quoting.h"
#include "ladder/claim.h"
#include "ladder/formula.h"
#include "ladder/rung.h"

namespace ladder::bench {
namespace {

constexpr const char* kHeader =
    "problem,approach,rung,shape,size,time_claim,heap_claim,stack_claim,status,detail,"
    "median_ns,q1_ns,q3_ns,cpu_ns,repetitions,iterations,items,heap_bytes,stack_bytes,allocations,"
    "work,checked_against";
constexpr std::size_t kColumnCount = 22;

using Fields = std::vector<std::string>;

std::string Nanoseconds(std::optional<double> ns) { return ns ? absl::StrFormat("%.3f", *ns) : ""; }

std::string WholeField(std::optional<double> count) {
  return count ? absl::StrCat(std::llround(*count)) : "";
}

// The columns at the end, which are there only if some row has a use for them.
struct FurtherColumns {
  std::size_t parameters = 1;
  bool structures = false;
  bool programs = false;

  std::string Header() const {
    std::string header;
    for (std::size_t i = 2; i <= parameters; ++i) absl::StrAppend(&header, ",size_", i);
    return header + (structures ? ",build_ns,query_ns,kept_bytes" : "") +
           (programs ? ",resident_bytes" : "");
  }

  void Fill(const Arguments& at, const Values& values, Fields& fields) const {
    for (std::size_t i = 1; i < parameters; ++i)
      fields.push_back(i < at.size() ? absl::StrCat(at[i]) : "");
    if (structures) {
      fields.insert(fields.end(), {Nanoseconds(values.Of(Metric::kBuildTime)),
                                   Nanoseconds(values.Of(Metric::kQueryTime)),
                                   WholeField(values.Of(Metric::kKept))});
    }
    if (programs) fields.push_back(WholeField(values.Of(Metric::kResident)));
  }
};

// The case's own columns, then `outcome`, then empty fields up to the further columns.
Fields Row(const ApproachInfo& approach, const SeriesId& id, std::int64_t size,
           const Fields& outcome) {
  Fields fields = {CsvText(id.problem), CsvText(id.approach),
                   approach.rung ? CsvText(RungName(*approach.rung)) : "", CsvText(id.shape),
                   absl::StrCat(size)};
  for (const Metric metric : kClaimedMetrics) {
    const std::optional<Formula> claim = approach.ClaimOn(id.shape, metric);
    fields.push_back(claim ? CsvText(ToString(*claim)) : "");
  }
  fields.insert(fields.end(), outcome.begin(), outcome.end());
  fields.resize(kColumnCount);
  return fields;
}

Fields OutcomeOf(const Point& point) {
  const std::vector<double>& times = point.values.Samples(Metric::kTime);
  const auto quantile = [&](double share) {
    return times.empty() ? "" : Nanoseconds(Quantile(times, share));
  };
  Fields fields = {"ok",
                   "",
                   quantile(0.5),
                   quantile(0.25),
                   quantile(0.75),
                   Nanoseconds(point.values.Of(Metric::kCpuTime)),
                   absl::StrCat(times.size()),
                   absl::StrCat(point.iterations),
                   absl::StrCat(point.items)};
  for (const Metric metric : {Metric::kHeap, Metric::kStack, Metric::kAllocations, Metric::kWork})
    fields.push_back(WholeField(point.values.Of(metric)));
  fields.push_back(CsvText(point.checked_against));
  return fields;
}

Fields OutcomeOf(const Stop& stop) {
  return {CsvText(ReasonName(stop.reason)), CsvText(stop.detail)};
}

}  // namespace

std::string RenderCsv(const Results& results) {
  FurtherColumns further;
  for (const Series& series : results.series) {
    further.parameters = std::max(further.parameters, series.parameters.size());
    further.structures |= series.Has(Metric::kBuildTime);
    further.programs |= series.Has(Metric::kResident);
  }
  std::map<std::pair<SeriesId, Arguments>, std::string> rows;
  for (const Series& series : results.series) {
    const SeriesId& id = series.id;
    const ApproachInfo& approach =
        *FindNamed(FindNamed(results.catalogue, id.problem)->approaches, id.approach);
    const auto add = [&](const auto& each, const Values& values) {
      Fields fields = Row(approach, id, each.size(), OutcomeOf(each));
      further.Fill(each.at, values, fields);
      rows[{id, each.at}] = absl::StrJoin(fields, ",") + "\r\n";
    };
    for (Point point : series.points) {
      for (const Metric metric : series.without_unit)
        point.values.Set(metric, {});  // Its heading names a unit.
      add(point, point.values);
    }
    for (const Stop& stop : series.stops) add(stop, {});
  }
  std::string csv = kHeader + further.Header() + "\r\n";
  for (const auto& [id, row] : rows) csv += row;
  return csv;
}

}  // namespace ladder::bench
