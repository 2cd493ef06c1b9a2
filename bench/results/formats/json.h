// The JSON forms that results files, `list --json` and the workers' protocol share.
// This header is slow to compile: include it from source files only.

#ifndef BENCH_RESULTS_FORMATS_JSON_H_
#define BENCH_RESULTS_FORMATS_JSON_H_

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "bench/results/results.h"

namespace ladder::bench {

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8, as in some file names, become U+FFFD. A negative indent gives one line.
std::string Dump(const Json& json, int indent = -1);

// Throws a std::exception on bad syntax, and on a text so deep or wide that it would take the
// stack, the memory or minutes.
Json ParseJson(const std::string& text);

// The library's message without its "[json.exception...]" tag.
std::string MessageOf(const std::exception& error);

// The library would wrap a number that does not fit. This throws std::invalid_argument, naming the
// key, as it does for one that is missing, unless there is a `fallback`.
std::int64_t WholeAt(const Json& object, const char* key,
                     std::optional<std::int64_t> fallback = std::nullopt,
                     std::int64_t most = std::int64_t{1} << 62);
inline int SmallWholeAt(const Json& object, const char* key,
                        std::optional<int> fallback = std::nullopt) {
  return static_cast<int>(WholeAt(object, key, fallback, std::numeric_limits<int>::max()));
}

// The readers throw a std::exception on JSON of another form.
Json ToJson(const Platform& platform);
Platform PlatformFromJson(const Json& json);

// Bytes, allocations and work. One that is unknown is null, or is left out.
Json CountsToJson(const Values& values);
Values CountsFromJson(const Json& json);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_JSON_H_
