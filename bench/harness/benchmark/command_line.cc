#include "bench/harness/benchmark/command_line.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <span>
#include <string_view>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/outside/benchmark_json.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr double kListSeconds = 120;
// A process gives up its CPU to move to the one that it is pinned to, and to end.
constexpr int kSleepsOfAnyLaunch = 2;
constexpr std::size_t kMostPadding = 24 << 10;
constexpr const char* kNothingMatches = "Failed to match any benchmarks";

// The variables that would change what the library runs or reports. Any others that start alike may
// be the program's own.
std::vector<std::string> LibraryVariables() {
  std::vector<std::string> starts;
  for (const char* flag : {"COLOR", "CONTEXT", "COUNTERS_TABULAR", "DISPLAY_AGGREGATES_ONLY",
                           "DRY_RUN", "ENABLE_RANDOM_INTERLEAVING", "FILTER", "FORMAT",
                           "LIST_TESTS", "MIN_TIME", "MIN_WARMUP_TIME", "OUT", "OUT_FORMAT",
                           "PERF_COUNTERS", "REPETITIONS", "REPORT_AGGREGATES_ONLY", "TIME_UNIT"})
    starts.push_back(absl::StrCat(kBenchmarkVariables, flag, "="));
  return starts;
}

// For what follows the first `from` characters of sorted names that share those.
std::string FilterOfRest(std::span<const std::string> names, std::size_t from) {
  std::string shared;
  for (; from < names.front().size() && names.front()[from] == names.back()[from]; ++from) {
    const char c = names.front()[from];
    // Escaping any other character is an error in a POSIX extended expression.
    if (std::string_view(R"(.[\(){*+?^$|)").find(c) != std::string_view::npos) shared += '\\';
    shared += c;
  }
  if (names.size() == 1) return shared + '$';
  std::vector<std::string> branches;
  while (!names.empty()) {
    const auto is_alike = [&](const std::string& name) {
      return name[from] == names.front()[from];
    };
    const std::size_t count = std::ranges::find_if_not(names, is_alike) - names.begin();
    branches.push_back(FilterOfRest(names.first(count), from));
    names = names.subspan(count);
  }
  return absl::StrCat(shared, "(", absl::StrJoin(branches, "|"), ")");
}

bool IsLibrarysOwnLine(const std::string& line) {
  constexpr auto kStarts = std::to_array<std::string_view>(
      {"Running ", "Run on (", "CPU Caches:", "  L1 ", "  L2 ", "  L3 ", "  L4 ",
       "Load Average:", "***WARNING***", "Value passed to --benchmark_min_time"});
  const bool is_date = line.size() >= 19 && line[4] == '-' && line[7] == '-' && line.size() <= 25;
  return is_date ||
         std::ranges::any_of(kStarts, [&](auto start) { return line.starts_with(start); });
}

Program WithFlags(const CommandWords& words, const std::vector<std::string>& flags) {
  Program program{.argv = words, .hidden_variables = LibraryVariables()};
  program.argv.insert(program.argv.begin() + 1, flags.begin(), flags.end());
  return program;
}

Finished List(const CommandWords& words, const std::string& filter) {
  return RunProgram(
      WithFlags(words, {"--benchmark_list_tests=true", "--benchmark_filter=" + filter}), "",
      Deadline(kListSeconds));
}

// A listing does not show where a name of several lines ends, but a filter does.
void JoinLinesOfNames(const CommandWords& words, std::vector<std::string>& lines,
                      const std::string& chatter) {
  std::vector<std::string> parts;
  for (const std::string& part : ListedNames(List(words, "\n").out, chatter)) {
    parts.push_back(part);
    // Empty lines are not among the parts.
    std::vector<std::string> filters;
    for (const std::string& each : parts) {
      const std::string exact = ExactFilter({each});
      filters.push_back(exact.substr(1, exact.size() - 2));
    }
    std::string name = List(words, "^\n*" + absl::StrJoin(filters, "\n+") + "\n*$").out;
    const std::size_t start = name.find(parts.front());
    const std::size_t end = name.rfind(parts.back());
    const auto first = std::ranges::search(lines, parts).begin();
    if (start == std::string::npos || end == std::string::npos || first == lines.end()) continue;
    name = name.substr(start, end + parts.back().size() - start);
    if (ListedNames(List(words, ExactFilter({name})).out, chatter).empty()) name += '\n';
    *first = std::move(name);
    lines.erase(first + 1, first + std::ssize(parts));
    parts.clear();
  }
}

}  // namespace

std::string ExactFilter(std::vector<std::string> names) {
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return '^' + FilterOfRest(names, 0);
}

std::vector<std::string> ListedNames(std::string listing, const std::string& chatter) {
  // Chatter with no final newline is glued to the first name.
  const bool glued = !chatter.ends_with('\n') && listing.starts_with(chatter);
  if (glued) listing.erase(0, chatter.size());
  std::multiset<std::string> noise = absl::StrSplit(glued ? "" : chatter, '\n');
  std::vector<std::string> names = absl::StrSplit(listing, '\n', absl::SkipEmpty());
  std::erase_if(names, [&](const std::string& line) { return !noise.extract(line).empty(); });
  return names;
}

std::string EndingOf(const ExitStatus& status, const std::string& errors) {
  std::vector<std::string> lines = absl::StrSplit(errors, '\n');
  std::erase_if(lines, IsLibrarysOwnLine);
  const std::string words = LastWords(absl::StrJoin(lines, "\n"));
  return status.Describe() + (words.empty() ? "" : ": " + words);
}

Program CommandFor(const CommandWords& words, const BenchmarkLaunch& launch,
                   const std::vector<std::string>& flags) {
  // A bare number of seconds is the one spelling that every version reads alike. As JSON, the
  // banner stays off standard error.
  std::vector<std::string> all = {"--benchmark_filter=" + ExactFilter(launch.names),
                                  absl::StrFormat("--benchmark_min_time=%g", launch.min_seconds),
                                  absl::StrCat("--benchmark_repetitions=", launch.repetitions),
                                  "--benchmark_format=json"};
  all.insert(all.end(), flags.begin(), flags.end());
  Program program = WithFlags(words, all);
  program.pinned_cpu = launch.cpu;
  // Older versions would refuse these as flags. The library copies its context to the heap.
  const std::size_t padding = 1 + launch.padding % kMostPadding;
  program.variables = {
      absl::StrCat(kBenchmarkVariables, "MIN_WARMUP_TIME=1e-12"),
      absl::StrCat(kBenchmarkVariables, "CONTEXT=padding=", std::string(padding, '.'))};
  return program;
}

std::vector<std::string> ListCases(const CommandWords& words) {
  const auto refusal = [&](const std::string& why) {
    return JobError(absl::StrCat(
        words[0], " does not list its cases as a Google Benchmark program does: it ", why));
  };
  const Finished all = List(words, ".");
  if (!all.ok()) {
    throw refusal(all.timed_out ? "did not end"
                                : EndingOf(all.status, all.err) +
                                      ". Any arguments that it needs go after --");
  }
  const Finished none = List(words, "^$");
  std::vector<std::string> names = ListedNames(all.out, none.out);
  if (absl::StrContains(none.err + none.out, kNothingMatches)) {
    JoinLinesOfNames(words, names, none.out);
    return names;
  }
  // A script around it may have hidden the library's complaint.
  try {
    if (!names.empty() &&
        !RunCases(words, {.names = {names.front()}}, Deadline(kListSeconds)).results.series.empty())
      return names;
  } catch (const CaseStopped& stop) {
    throw refusal(stop.what());
  }
  throw refusal("takes no notice of --benchmark_list_tests and --benchmark_out");
}

// Results go to a file: on standard output they would be mixed with chatter.
BenchmarkOutput RunCases(const CommandWords& words, const BenchmarkLaunch& launch,
                         const Deadline& deadline) {
  const MemoryFile out;
  const double allowed = std::max(0.0, deadline.SecondsLeft());
  const Finished finished = RunProgram(
      CommandFor(words, launch, {"--benchmark_out=" + out.Path(), "--benchmark_out_format=json"}),
      "", deadline);
  if (finished.timed_out)
    throw CaseStopped(StopReason::kTime, "did not finish in " + FormatSeconds(allowed));
  std::string json;
  while (ReadSome(out.get(), json) > 0) {
  }
  if (!finished.ok() && !(json.empty() && absl::StrContains(finished.err, kNothingMatches)))
    throw CaseStopped(StopReason::kCrash, EndingOf(finished.status, finished.err));
  try {
    return {json.empty() ? Results() : ParseBenchmarkJson(json, "its results"),
            finished.had_threads, finished.status.sleeps > kSleepsOfAnyLaunch};
  } catch (const UsageError& error) {
    throw CaseStopped(StopReason::kCrash, error.what());
  }
}

}  // namespace ladder::bench
