#include "bench/results/benchmark_name.h"

#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {

BenchmarkName ReadBenchmarkName(const std::string& name) {
  const auto is_number = [](std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789.,") == std::string_view::npos;
  };
  const std::size_t mark = name.rfind(" #");
  const bool is_copy = mark != std::string::npos && is_number(name.substr(mark + 2));
  std::vector<std::string> parts = absl::StrSplit(is_copy ? name.substr(0, mark) : name, '/');

  BenchmarkName read;
  std::string kept = is_copy ? name.substr(mark) : "";
  const auto take = [&](std::string_view setting, bool changes_meaning = false) {
    const std::string_view last = parts.back();
    const bool found = setting.ends_with(':')
                           ? last.starts_with(setting) && is_number(last.substr(setting.size()))
                           : last == setting;
    if (!found || parts.size() == 1) return false;
    if (changes_meaning) kept.insert(0, "/" + parts.back());
    parts.pop_back();
    ++read.settings;
    return true;
  };
  const std::string last = parts.back();
  if (take("threads:", /*changes_meaning=*/true) &&
      !absl::SimpleAtoi(last.substr(last.find(':') + 1), &read.thread_count))
    read.thread_count = 1;
  read.threads = read.thread_count > 1;
  if (take("manual_time", /*changes_meaning=*/true)) {
    read.clock = Clock::kManual;
  } else if (take("real_time")) {
    read.clock = Clock::kWall;
  }
  take("process_time", /*changes_meaning=*/true);
  take("repeats:");
  read.sets_iterations = take("iterations:");
  read.sets_min_time = take("min_warmup_time:");
  read.sets_min_time |= take("min_time:");
  read.bare = absl::StrJoin(parts, "/") + kept;
  return read;
}

std::optional<bool> DividesByThreads(const Platform& platform) {
  if (platform.library.empty()) return std::nullopt;
  // "v1.9.5 release"
  std::istringstream version(platform.library.substr(platform.library.starts_with('v') ? 1 : 0));
  std::pair<int, int> number;
  (version >> number.first).ignore() >> number.second;
  return number < std::pair(1, 9);
}

}  // namespace ladder::bench
