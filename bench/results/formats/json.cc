#include "bench/results/formats/json.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <exception>
#include <stdexcept>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/results/catalogue.h"
#include "bench/results/formats/trace_json.h"
#include "bench/results/metric.h"
#include "bench/support/units.h"
#include "ladder/claim.h"
#include "ladder/rung.h"

namespace ladder::bench {
namespace {

struct CountKey {
  Metric metric;
  const char* key;
  bool always_written = false;
};

constexpr auto kCountKeys = std::to_array<CountKey>({{Metric::kHeap, "heap_bytes", true},
                                                     {Metric::kStack, "stack_bytes", true},
                                                     {Metric::kAllocations, "allocations", true},
                                                     {Metric::kData, "data_bytes", true},
                                                     {Metric::kStatic, "static_bytes"},
                                                     {Metric::kResident, "resident_bytes"},
                                                     {Metric::kWork, "work"}});

Json ToJson(const Claims& claims) {
  Json json;
  for (const Metric metric : kClaimedMetrics)
    json[NameOf(metric)] = claims.contains(metric) ? Json(ToString(claims.at(metric))) : Json();
  return json;
}

Claims ClaimsFromJson(const Json& json) {
  Claims claims;
  for (const Metric metric : kClaimedMetrics) {
    const Json& claim = json.at(NameOf(metric));
    if (!claim.is_null()) claims[metric] = ParseClaim(claim.get<std::string>());
  }
  return claims;
}

std::optional<Rung> RungFromJson(const Json& json) {
  if (json.is_null()) return std::nullopt;
  const std::string name = json;
  if (!RungNamed(name)) throw std::invalid_argument("\"" + name + "\" is not a rung");
  return RungNamed(name);
}

Json ToJson(const ApproachInfo& approach, bool with_source) {
  Json json = {{"name", approach.name},
               {"rung", approach.rung ? Json(RungName(*approach.rung)) : Json()}};
  json.update(ToJson(approach.claims));
  json["by_shape"] = Json::object();
  for (const auto& [shape, claims] : approach.by_shape) json["by_shape"][shape] = ToJson(claims);
  json["prebuilt"] = approach.prebuilt;
  if (approach.startup_ns) json["startup_ns"] = *approach.startup_ns;
  json["source_name"] = approach.source_name;
  if (with_source) json["source"] = approach.source;
  return json;
}

ApproachInfo ApproachFromJson(const Json& json) {
  ApproachInfo approach{.name = json.at("name"),
                        .rung = RungFromJson(json.at("rung")),
                        .claims = ClaimsFromJson(json),
                        .prebuilt = json.value("prebuilt", false),
                        .source_name = json.value("source_name", ""),
                        .source = json.value("source", "")};
  if (json.contains("startup_ns")) approach.startup_ns = json["startup_ns"].get<double>();
  for (const auto& [shape, claims] : json.at("by_shape").items()) {
    approach.by_shape[shape] = ClaimsFromJson(claims);
  }
  return approach;
}

}  // namespace

std::string Dump(const Json& json, int indent) {
  return json.dump(indent, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

Json ParseJson(const std::string& text) {
  constexpr std::size_t kMaxDepth = 64;
  constexpr int kMaxKeys = 1000;  // An ordered object is searched for each key that is added.
  constexpr int kMaxValues = 4'000'000;
  const auto refuse = [](const char* what, std::int64_t limit, const char* unit) {
    return std::invalid_argument(absl::StrCat(what, " more than ", FormatCount(limit), unit));
  };
  std::vector<int> keys = {0};  // Of each object or list that is open.
  int values = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') in_string = !in_string;
    if (in_string) {
      if (c == '\\') ++i;
      continue;
    }
    if ((c == ']' || c == '}') && keys.size() > 1) keys.pop_back();
    if (c == '[' || c == '{') keys.push_back(0);
    if (keys.size() > kMaxDepth + 1) throw refuse("it is nested", kMaxDepth, " deep");
    if (c == ':' && ++keys.back() > kMaxKeys) throw refuse("an object has", kMaxKeys, " keys");
    if ((c == ',' || c == '[' || c == '{') && ++values > kMaxValues)
      throw refuse("it holds", kMaxValues, " values");
  }
  return Json::parse(text);
}

std::string MessageOf(const std::exception& error) {
  const std::string message = error.what();
  return message.starts_with("[json.") ? message.substr(message.find(' ') + 1) : message;
}

std::int64_t WholeAt(const Json& object, const char* key, std::optional<std::int64_t> fallback,
                     std::int64_t most) {
  if (fallback && !object.contains(key)) return *fallback;
  const Json& number = object.at(key);
  if (number.is_number() && std::abs(number.get<double>()) <= static_cast<double>(most))
    return number;
  throw std::invalid_argument(
      absl::StrCat("\"", key, "\" is not a number within ", FormatCount(most)));
}

Json ToJson(const Catalogue& catalogue, bool with_sources) {
  Json problems = Json::array();
  for (const ProblemInfo& problem : catalogue) {
    Json json = {{"name", problem.name},
                 {"summary", problem.summary},
                 {"size_means", problem.size_means},
                 {"example", problem.example},
                 {"usual_limit", problem.usual_limit},
                 {"max_size", problem.max_size},
                 {"judged", problem.judged},
                 {"shapes", Json::array()},
                 {"shape_summaries", Json::object()},
                 {"approaches", Json::array()}};
    for (const ShapeInfo& shape : problem.shapes) {
      json["shapes"].push_back(shape.name);
      json["shape_summaries"][shape.name] = shape.summary;
    }
    for (const ApproachInfo& approach : problem.approaches)
      json["approaches"].push_back(ToJson(approach, with_sources));
    problems.push_back(std::move(json));
  }
  return problems;
}

Catalogue CatalogueFromJson(const Json& json) {
  Catalogue catalogue;
  for (const Json& entry : json) {
    ProblemInfo problem{.name = entry.at("name"),
                        .summary = entry.at("summary"),
                        .size_means = entry.at("size_means"),
                        .example = entry.at("example"),
                        .usual_limit = WholeAt(entry, "usual_limit"),
                        .max_size = WholeAt(entry, "max_size"),
                        .judged = entry.value("judged", false)};
    if (problem.usual_limit < 1 || problem.max_size < 1)
      throw std::invalid_argument("a problem's sizes start at 1");
    for (const Json& shape : entry.at("shapes")) {
      const std::string name = shape;
      problem.shapes.push_back(
          {.name = name, .summary = entry.at("shape_summaries").value(name, "")});
    }
    for (const Json& approach : entry.at("approaches"))
      problem.approaches.push_back(ApproachFromJson(approach));
    catalogue.push_back(std::move(problem));
  }
  return catalogue;
}

Json ToJson(const Platform& platform) {
  Json caches = Json::array();
  for (const Cache& cache : platform.caches) {
    caches.push_back({{"type", cache.type},
                      {"level", cache.level},
                      {"size", cache.size},
                      {"num_sharing", cache.num_sharing}});
  }
  return {{"commit", platform.commit},
          {"compiler", platform.compiler},
          {"flags", platform.flags},
          {"vector_target", platform.vector_target},
          {"counted_target", platform.counted_target},
          {"cpu", platform.cpu},
          {"num_cpus", platform.num_cpus},
          {"mhz_per_cpu", platform.mhz_per_cpu},
          {"cpu_scaling_enabled", platform.cpu_scaling_enabled},
          {"caches", caches}};
}

Platform PlatformFromJson(const Json& json) {
  Platform platform{.commit = json.value("commit", ""),
                    .compiler = json.value("compiler", ""),
                    .flags = json.value("flags", ""),
                    .vector_target = json.value("vector_target", ""),
                    .counted_target = json.value("counted_target", ""),
                    .cpu = json.value("cpu", ""),
                    .num_cpus = SmallWholeAt(json, "num_cpus", 0),
                    .mhz_per_cpu = SmallWholeAt(json, "mhz_per_cpu", 0),
                    .cpu_scaling_enabled = json.value("cpu_scaling_enabled", false)};
  for (const Json& cache : json.value("caches", Json::array())) {
    platform.caches.push_back({.type = cache.at("type"),
                               .level = SmallWholeAt(cache, "level"),
                               .size = WholeAt(cache, "size"),
                               .num_sharing = SmallWholeAt(cache, "num_sharing", 0)});
  }
  return platform;
}

Json CountsToJson(const Values& values) {
  Json json;
  for (const auto& [metric, key, always_written] : kCountKeys) {
    if (const std::optional<double> value = values.Of(metric)) {
      json[key] = std::llround(*value);
    } else if (always_written) {
      json[key] = nullptr;
    }
  }
  return json;
}

Values CountsFromJson(const Json& json) {
  Values values;
  for (const CountKey& count : kCountKeys) {
    if (!json.contains(count.key) || json[count.key].is_null()) continue;
    const std::int64_t value = WholeAt(json, count.key);
    if (value < 0) throw std::invalid_argument(absl::StrCat("\"", count.key, "\" is negative"));
    values.Add(count.metric, value);
  }
  return values;
}

}  // namespace ladder::bench
