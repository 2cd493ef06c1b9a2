#include "bench/results/formats/outside/unread.h"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {

void RefuseUnreadFormats(const std::string& text) {
  struct Format {
    const char* name;
    std::vector<const char*> marks;  // One line has them all.
  };
  static const std::vector<Format> formats = {
      {"JMH's text table", {" Mode ", " Score ", " Units"}},
      {"the output of Go's benchmarks", {"Benchmark", " ns/op"}},
      {"criterion's output", {"time:   ["}},
      {"the output of Rust's benchmarks", {"... bench:", "ns/iter"}},
      {"Catch2's output", {"benchmark name", "iterations"}},
      {"Catch2's XML", {"<BenchmarkResults"}},
      {"nanobench's CSV", {"\"batch\";\"elapsed\""}},
      {"nanobench's JSON", {"\"median(elapsed)\""}},
      {"pytest-benchmark's JSON", {"\"machine_info\""}},
      {"pytest-benchmark's table", {"Name (time in ", "Rounds"}}};
  for (const absl::string_view line : absl::StrSplit(text, '\n')) {
    const auto is_there = [&](const char* mark) { return absl::StrContains(line, mark); };
    for (const auto& [name, marks] : formats) {
      if (!std::ranges::all_of(marks, is_there)) continue;
      throw std::invalid_argument(absl::StrCat(
          "it is ", name, ", which is not read. Give a table of names, sizes and times instead"));
    }
  }
}

}  // namespace ladder::bench
