#include "bench/results/formats/json.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <exception>
#include <stdexcept>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/results/metric.h"
#include "bench/support/units.h"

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
                                                     {Metric::kKept, "kept_bytes"},
                                                     {Metric::kWork, "work"}});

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
