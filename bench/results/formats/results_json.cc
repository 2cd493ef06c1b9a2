#include "bench/results/formats/results_json.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/results/catalogue.h"
#include "bench/results/formats/catalogue_json.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/migrate.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"

namespace ladder::bench {
namespace {

// The times that only some rows have. Each phase of a structure keeps its samples too.
struct TimeKey {
  Metric metric;
  const char* key;
  const char* samples_key = nullptr;
};
constexpr auto kTimeKeys =
    std::to_array<TimeKey>({{Metric::kReadTime, "read_ns"},
                            {Metric::kBuildTime, "build_ns", "build_samples"},
                            {Metric::kQueryTime, "query_ns", "query_samples"}});

Json ToJson(const Context& context) {
  Json json = {
      {"ladder_format", kResultsFormat}, {"run_id", context.run_id}, {"date", context.date}};
  json.update(ToJson(context.platform));
  json["seed"] = context.seed;
  if (!context.named_sizes.empty()) json["named_sizes"] = context.named_sizes;
  json["load_avg"] = context.load_avg;
  if (context.pinned_cpu) json["pinned_cpu"] = *context.pinned_cpu;
  return json;
}

Context ContextFromJson(const Json& json) {
  Context context{.run_id = json.at("run_id"),
                  .date = json.at("date"),
                  .platform = PlatformFromJson(json),
                  .seed = static_cast<std::uint64_t>(WholeAt(json, "seed")),
                  .named_sizes = json.value("named_sizes", std::vector<Arguments>()),
                  .load_avg = json.at("load_avg")};
  for (const Arguments& size : context.named_sizes) {
    if (size.empty() || std::ranges::min(size) < 0)
      throw std::invalid_argument("\"named_sizes\" must hold sizes");
  }
  if (json.contains("pinned_cpu")) context.pinned_cpu = SmallWholeAt(json, "pinned_cpu");
  return context;
}

Json ToJson(const Series& series, const Point& point) {
  const Values& values = point.values;
  Json json = {
      {"name", series.CaseName(point.at)},
      {"run_type", "iteration"},
      {"iterations", point.iterations},
      {"real_time", point.time()},
      {"cpu_time", values.Has(Metric::kCpuTime) ? Json(*values.Of(Metric::kCpuTime)) : Json()},
      {"time_unit", "ns"},
      {"samples", values.Samples(Metric::kTime)},
      {"items", point.items}};
  if (point.interval) json.update({{"low", point.interval->low}, {"high", point.interval->high}});
  json.update(CountsToJson(values));
  for (const auto& [metric, key, samples_key] : kTimeKeys) {
    if (values.Has(metric)) json[key] = *values.Of(metric);
    if (values.Has(metric) && samples_key) json[samples_key] = values.Samples(metric);
  }
  if (point.threads) json["threads"] = true;
  json["input_hash"] = point.input_hash;
  json["answer_hash"] = point.answer_hash;
  json["checked_against"] = point.checked_against.empty() ? Json() : Json(point.checked_against);
  return json;
}

CaseId IdFromJson(const Json& row, const Catalogue& catalogue) {
  const std::optional<CaseId> id = CaseId::FromName(row.at("name"));
  if (!id) throw std::invalid_argument("its name is not problem/approach/shape/size");
  const ProblemInfo* problem = FindNamed(catalogue, id->problem);
  if (!problem || !FindNamed(problem->approaches, id->approach)) {
    throw std::invalid_argument("its approach is not under \"problems\"");
  }
  if (id->size.size() != problem->ParametersOn(id->shape))
    throw std::invalid_argument(problem->WhyNot(id->shape, id->size));
  return *id;
}

Point PointFromJson(const Json& row, const Arguments& at) {
  const Json& second = row.at("checked_against");
  Point point{.at = at,
              .values = CountsFromJson(row),
              .iterations = WholeAt(row, "iterations"),
              .items = WholeAt(row, "items"),
              .threads = row.value("threads", false),
              .input_hash = row.at("input_hash"),
              .answer_hash = row.at("answer_hash"),
              .checked_against = second.is_null() ? "" : second.get<std::string>()};
  Values& values = point.values;
  // Older files repeat a resident set as the heap.
  if (values.Has(Metric::kResident)) values.Set(Metric::kHeap, {});
  values.Set(Metric::kTime, row.at("samples"));
  if (!row.at("cpu_time").is_null()) values.Add(Metric::kCpuTime, row["cpu_time"]);

  const auto is_time = [](double ns) { return ns > 0 && ns < 1e18; };
  bool are_times =
      values.Has(Metric::kTime) && std::ranges::all_of(values.Samples(Metric::kTime), is_time);
  for (const auto& [metric, key, samples_key] : kTimeKeys) {
    if (row.contains(key)) values.Add(metric, row[key]);
    if (samples_key && row.contains(samples_key)) values.Set(metric, row[samples_key]);
    are_times = are_times && std::ranges::all_of(values.Samples(metric), is_time);
  }
  if (!are_times)
    throw std::invalid_argument("\"samples\" must hold times above zero, in nanoseconds");
  if (row.contains("low")) point.interval = {row["low"], row.at("high")};
  if (point.interval && (!is_time(point.interval->low) || !is_time(point.interval->high) ||
                         point.interval->low > point.interval->high))
    throw std::invalid_argument("\"low\" and \"high\" must be times, the lesser first");
  if (point.items < 0) throw std::invalid_argument("\"items\" is negative");
  return point;
}

Json ToJson(const Series& series, const Stop& stop) {
  Json json = {{"name", series.CaseName(stop.at)},
               {"reason", ReasonName(stop.reason)},
               {"detail", stop.detail}};
  if (stop.cause != StopCause::kApproach) json["cause"] = CauseName(stop.cause);
  if (stop.limit_ns) json["limit_ns"] = *stop.limit_ns;
  return json;
}

Stop StopFromJson(const Json& row, const Arguments& at) {
  const std::string reason = row.at("reason");
  const std::string cause = row.value("cause", "approach");
  if (!ReasonNamed(reason))
    throw std::invalid_argument("\"" + reason + "\" is not a reason to stop");
  if (!CauseNamed(cause)) throw std::invalid_argument("\"" + cause + "\" is not a cause of a stop");
  Stop stop{.at = at,
            .reason = *ReasonNamed(reason),
            .detail = row.value("detail", ""),
            .cause = *CauseNamed(cause)};
  if (row.contains("limit_ns")) stop.limit_ns = row["limit_ns"].get<double>();
  return stop;
}

std::string RowALine(const Json& rows) {
  if (rows.empty()) return "[]";
  const auto append = [](std::string* out, const Json& row) { *out += Dump(row); };
  return absl::StrCat("[\n", absl::StrJoin(rows, ",\n", append), "\n]");
}

template <class Row>
std::string RowALine(const Results& results, std::vector<Row> Series::* rows) {
  Json json = Json::array();
  for (const Series& series : results.series) {
    for (const Row& row : series.*rows) json.push_back(ToJson(series, row));
  }
  return RowALine(json);
}

}  // namespace

std::string WriteResults(const Results& results) {
  return absl::StrCat("{\n\"context\": ", Dump(ToJson(results.context)),
                      ",\n\"problems\": ", RowALine(ToJson(results.catalogue)),
                      ",\n\"benchmarks\": ", RowALine(results, &Series::points),
                      ",\n\"stopped\": ", RowALine(results, &Series::stops), "\n}\n");
}

std::string WriteRow(const Series& series, const Point& point) {
  return Dump(ToJson(series, point));
}

std::string WriteRow(const Series& series, const Stop& stop) { return Dump(ToJson(series, stop)); }

Results ParseResults(const std::string& text, const std::string& source) {
  std::string place = source;
  try {
    Json json = ParseJson(text);
    MigrateResults(json);
    Results results{.context = ContextFromJson(json.at("context")),
                    .catalogue = CatalogueFromJson(json.at("problems"))};
    std::set<CaseId> seen;
    std::map<SeriesId, std::size_t> places;
    const auto series_of = [&](const SeriesId& id) -> Series& {
      const auto [entry, is_new] = places.try_emplace(id, results.series.size());
      if (is_new)
        results.series.push_back(NewSeries(id, *FindNamed(results.catalogue, id.problem)));
      return results.series[entry->second];
    };
    const auto read_rows = [&](const char* key, auto rows, auto from_json) {
      place = source;
      for (int number = 0; const Json& row : json.at(key)) {
        place = absl::StrCat(source, ": row ", ++number, " of \"", key, "\"");
        const CaseId id = IdFromJson(row, results.catalogue);
        if (!seen.insert(id).second) throw std::invalid_argument("its case is there twice");
        (series_of(id.series()).*rows).push_back(from_json(row, id.size));
      }
    };
    read_rows("benchmarks", &Series::points, PointFromJson);
    read_rows("stopped", &Series::stops, StopFromJson);
    for (Series& series : results.series) std::ranges::sort(series.points, {}, &Point::at);
    return results;
  } catch (const std::exception& error) {
    throw UsageError(place + ": " + MessageOf(error));
  }
}

Results LoadResults(const std::filesystem::path& path) {
  return ParseResults(ReadDataFile(path), DisplayName(path));
}

}  // namespace ladder::bench
