#include "bench/results/formats/results_json.h"

#include <algorithm>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/results/catalogue.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/trace_json.h"
#include "bench/results/results.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

Json ToJson(const Context& context) {
  Json json = {
      {"ladder_format", kResultsFormat}, {"run_id", context.run_id}, {"date", context.date}};
  json.update(ToJson(context.platform));
  json["seed"] = context.seed;
  json["load_avg"] = context.load_avg;
  if (context.pinned_cpu) json["pinned_cpu"] = *context.pinned_cpu;
  return json;
}

Context ContextFromJson(const Json& json) {
  Context context{.run_id = json.at("run_id"),
                  .date = json.at("date"),
                  .platform = PlatformFromJson(json),
                  .seed = static_cast<std::uint64_t>(WholeAt(json, "seed")),
                  .load_avg = json.at("load_avg")};
  if (json.contains("pinned_cpu")) context.pinned_cpu = SmallWholeAt(json, "pinned_cpu");
  return context;
}

Json ToJson(const Measurement& measurement) {
  Json json = {{"name", measurement.id.Name()},        {"run_type", "iteration"},
               {"iterations", measurement.iterations}, {"real_time", Median(measurement.samples)},
               {"cpu_time", measurement.cpu_ns},       {"time_unit", "ns"},
               {"samples", measurement.samples},       {"items", measurement.items}};
  json.update(ToJson(measurement.memory));
  if (measurement.work) json["work"] = *measurement.work;
  if (measurement.read_ns) json["read_ns"] = *measurement.read_ns;
  if (measurement.threads) json["threads"] = true;
  json["input_hash"] = measurement.input_hash;
  json["answer_hash"] = measurement.answer_hash;
  json["checked_against"] =
      measurement.checked_against.empty() ? Json() : Json(measurement.checked_against);
  return json;
}

CaseId IdFromJson(const Json& row, const Catalogue& catalogue) {
  const std::optional<CaseId> id = CaseId::FromName(row.at("name"));
  if (!id) throw std::invalid_argument("its name is not problem/approach/shape/size");
  const ProblemInfo* problem = FindNamed(catalogue, id->problem);
  if (!problem || !FindNamed(problem->approaches, id->approach)) {
    throw std::invalid_argument("its approach is not under \"problems\"");
  }
  return *id;
}

Measurement MeasurementFromJson(const Json& row, const Catalogue& catalogue) {
  const Json& second = row.at("checked_against");
  Measurement measurement{.id = IdFromJson(row, catalogue),
                          .samples = row.at("samples"),
                          .cpu_ns = row.at("cpu_time"),
                          .iterations = WholeAt(row, "iterations"),
                          .items = WholeAt(row, "items"),
                          .memory = MemoryFromJson(row),
                          .threads = row.value("threads", false),
                          .input_hash = row.at("input_hash"),
                          .answer_hash = row.at("answer_hash"),
                          .checked_against = second.is_null() ? "" : second.get<std::string>()};
  if (row.contains("work")) measurement.work = WholeAt(row, "work");
  if (row.contains("read_ns")) measurement.read_ns = row["read_ns"].get<double>();
  const auto is_time = [](double ns) { return ns > 0 && ns < 1e18; };
  if (measurement.samples.empty() || !std::ranges::all_of(measurement.samples, is_time) ||
      !is_time(measurement.read_ns.value_or(1))) {
    throw std::invalid_argument("\"samples\" must hold times above zero, in nanoseconds");
  }
  const MemoryUse& memory = measurement.memory;
  if (std::min({memory.heap_bytes, memory.stack_bytes.value_or(0), memory.static_bytes,
                memory.allocations, memory.data_bytes, measurement.items,
                measurement.work.value_or(0)}) < 0) {
    throw std::invalid_argument("a counter is negative");
  }
  return measurement;
}

Json ToJson(const Stop& stop) {
  Json json = {
      {"name", stop.id.Name()}, {"reason", ReasonName(stop.reason)}, {"detail", stop.detail}};
  if (stop.in_generator) json["in_generator"] = true;
  if (stop.limit_ns) json["limit_ns"] = *stop.limit_ns;
  return json;
}

Stop StopFromJson(const Json& row, const Catalogue& catalogue) {
  const std::string name = row.at("reason");
  const std::optional<StopReason> reason = ReasonNamed(name);
  if (!reason) throw std::invalid_argument("\"" + name + "\" is not a reason to stop");
  Stop stop{.id = IdFromJson(row, catalogue),
            .reason = *reason,
            .detail = row.value("detail", ""),
            .in_generator = row.value("in_generator", false)};
  if (row.contains("limit_ns")) stop.limit_ns = row["limit_ns"].get<double>();
  return stop;
}

std::string RowALine(const Json& rows) {
  if (rows.empty()) return "[]";
  const auto append = [](std::string* out, const Json& row) { *out += Dump(row); };
  return absl::StrCat("[\n", absl::StrJoin(rows, ",\n", append), "\n]");
}

template <class Row>
std::string RowALine(const std::vector<Row>& rows) {
  Json json = Json::array();
  for (const Row& row : rows) json.push_back(ToJson(row));
  return RowALine(json);
}

void CheckFormat(const Json& json) {
  if (!json.contains("context") || !json["context"].contains("ladder_format")) {
    throw std::invalid_argument(
        "these are not results of ladder: \"context\" has no \"ladder_format\"");
  }
  const Json& format = json["context"]["ladder_format"];
  if (format != kResultsFormat) {
    throw std::invalid_argument(absl::StrCat(
        "it has format ", format.is_primitive() ? Dump(format) : "?",
        ", and this ladder reads format ", kResultsFormat, "; a later release may read it"));
  }
}

}  // namespace

std::string WriteResults(const Results& results) {
  return absl::StrCat("{\n\"context\": ", Dump(ToJson(results.context)),
                      ",\n\"problems\": ", RowALine(ToJson(results.catalogue)),
                      ",\n\"benchmarks\": ", RowALine(results.measurements),
                      ",\n\"stopped\": ", RowALine(results.stops), "\n}\n");
}

std::string WriteRow(const Measurement& measurement) { return Dump(ToJson(measurement)); }

std::string WriteRow(const Stop& stop) { return Dump(ToJson(stop)); }

Results ParseResults(const std::string& text, const std::string& source) {
  std::string place = source;
  try {
    const Json json = ParseJson(text);
    CheckFormat(json);
    Results results{.context = ContextFromJson(json.at("context")),
                    .catalogue = CatalogueFromJson(json.at("problems"))};
    std::set<CaseId> seen;
    const auto read_rows = [&](const char* key, auto& rows, auto from_json) {
      place = source;
      for (const Json& row : json.at(key)) {
        place = absl::StrCat(source, ": row ", rows.size() + 1, " of \"", key, "\"");
        rows.push_back(from_json(row, results.catalogue));
        if (!seen.insert(rows.back().id).second)
          throw std::invalid_argument("its case is there twice");
      }
    };
    read_rows("benchmarks", results.measurements, MeasurementFromJson);
    read_rows("stopped", results.stops, StopFromJson);
    return results;
  } catch (const std::exception& error) {
    throw UsageError(place + ": " + MessageOf(error));
  }
}

Results LoadResults(const std::filesystem::path& path) {
  return ParseResults(ReadDataFile(path), DisplayName(path));
}

}  // namespace ladder::bench
