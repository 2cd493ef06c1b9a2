#include "bench/results/formats/timings_file.h"

#include <absl/strings/ascii.h>

#include "bench/results/formats/benchmark_json.h"
#include "bench/results/formats/timing_table.h"

namespace ladder::bench {

Results ParseTimings(const std::string& text, const std::string& source) {
  const absl::string_view start = absl::StripLeadingAsciiWhitespace(text).substr(0, 1);
  const bool is_json = start == "{" || start == "[";
  return is_json ? ParseBenchmarkJson(text, source) : ParseTimingTable(text, source);
}

}  // namespace ladder::bench
