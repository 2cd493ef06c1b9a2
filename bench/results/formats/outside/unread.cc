#include "bench/results/formats/outside/unread.h"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

namespace ladder::bench {

void RefuseUnreadFormats(const std::string& text) {
  struct Format {
    const char* name;
    std::vector<const char*> marks;  // It has all of them.
  };
  static const std::vector<Format> formats = {
      {"JMH's text table", {" Mode ", " Score ", " Units"}},
      {"the output of Go's benchmarks", {"Benchmark", " ns/op"}},
      {"criterion's output", {"time:   ["}},
      {"the output of Rust's benchmarks", {"... bench:", "ns/iter"}},
      {"Catch2's output", {"benchmark name", "low mean"}},
      {"Catch2's XML", {"<BenchmarkResults"}},
      {"nanobench's CSV", {"\"batch\";\"elapsed\""}},
      {"nanobench's JSON", {"\"median(elapsed)\""}},
      {"pytest-benchmark's JSON", {"\"machine_info\"", "\"stats\""}},
      {"pytest-benchmark's table", {"Name (time in ", "Rounds"}}};
  for (const auto& [name, marks] : formats) {
    if (std::ranges::all_of(marks,
                            [&](const char* mark) { return absl::StrContains(text, mark); })) {
      throw std::invalid_argument(absl::StrCat(
          "it is ", name, ", which is not read. Give a table of names, sizes and times instead"));
    }
  }
}

}  // namespace ladder::bench
