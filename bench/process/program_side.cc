#include "bench/process/program_side.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <string_view>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/process/run_program.h"
#include "bench/results/formats/benchmark_json.h"
#include "bench/results/protocol.h"
#include "bench/support/errors.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// A bare number of seconds is the one spelling that every version reads alike.
constexpr const char* kMinTimeFlag = "--benchmark_min_time=0.0005";
constexpr int kRepetitions = 5;
// Past this, a launch is too dear to spend on repetitions: more launches tell more.
constexpr double kCheapLaunchSeconds = 0.03;
constexpr double kListSeconds = 120;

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

class ProgramSampler final : public Sampler {
 public:
  ProgramSampler(ProgramSide& side, std::string name, const SamplingPlan& plan)
      : side_(side), name_(std::move(name)), plan_(plan) {}

  Sample Take(const Deadline& deadline) override {
    const std::optional<Reading> reading = side_.Launch(name_, plan_, deadline);
    if (!reading) throw CaseStopped(StopReason::kCrash, "it reported nothing");
    if (reading->outcome == Outcome::kFailed)
      throw CaseStopped(StopReason::kCrash, reading->trouble);
    if (reading->outcome == Outcome::kSkipped)
      throw CaseStopped(StopReason::kDeclined, reading->trouble);
    return {.ns = reading->point.time()};
  }

 private:
  ProgramSide& side_;
  std::string name_;
  SamplingPlan plan_;
};

std::string Ending(const Finished& finished) {
  const std::string words = LastWords(finished.err);
  return finished.status.Describe() + (words.empty() ? "" : ": " + words);
}

}  // namespace

std::string ExactFilter(const std::string& name) {
  std::string filter = "^";
  for (const char c : name) {
    // Escaping any other character is an error in a POSIX extended expression.
    if (std::string_view(R"(.[\(){*+?^$|)").find(c) != std::string_view::npos) filter += '\\';
    filter += c;
  }
  return filter + '$';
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

std::string ProgramSide::List(const std::string& filter) const {
  Finished listed = RunProgram(
      {.argv = {executable_, "--benchmark_list_tests=true", "--benchmark_filter=" + filter},
       .hidden_variables = LibraryVariables()},
      "", Deadline(kListSeconds));
  if (!listed.ok() && filter == ".") {
    throw JobError(absl::StrCat(executable_.string(),
                                " does not list its cases as a Google Benchmark program does: it ",
                                listed.timed_out ? "did not end" : Ending(listed)));
  }
  return std::move(listed.out);
}

std::vector<std::string> ProgramSide::Names() {
  std::vector<std::string> names;
  std::map<std::string, int> copies;
  for (const std::string& name : ListedNames(List("."), List("^$"))) {
    own_names_[names.emplace_back(NameOfCopy(name, ++copies[name]))] = name;
  }
  return names;
}

// Results go to a file in memory: on standard output they would be mixed with chatter.
std::optional<Reading> ProgramSide::Launch(const std::string& name, const SamplingPlan& plan,
                                           const Deadline& deadline) {
  const Descriptor out(memfd_create("results", MFD_CLOEXEC));
  if (!out.is_open()) ThrowErrno("cannot make a file in memory");
  const double allowed = deadline.SecondsLeft();
  const Finished finished =
      RunProgram({.argv = {executable_, "--benchmark_filter=" + ExactFilter(own_names_.at(name)),
                           kMinTimeFlag, absl::StrCat("--benchmark_repetitions=", plan.calls),
                           absl::StrCat("--benchmark_out=/proc/", getpid(), "/fd/", out.get()),
                           "--benchmark_out_format=json"},
                  .pinned_cpu = plan.cpu,
                  .hidden_variables = LibraryVariables()},
                 "", deadline);
  if (finished.timed_out)
    throw CaseStopped(StopReason::kTime,
                      "did not finish in " + FormatSeconds(std::max(0.0, allowed)));

  std::string json;
  while (ReadSome(out.get(), json) > 0) {
  }
  if (!finished.ok() && !(json.empty() && absl::StrContains(finished.err, "Failed to match")))
    throw CaseStopped(StopReason::kCrash, Ending(finished));
  if (json.empty()) return std::nullopt;
  try {
    const Results results = ParseBenchmarkJson(json, "its results");
    platform_ = results.context.platform;
    for (Reading& reading : ReadingsOf(results)) {
      if (reading.name == name) return std::move(reading);
    }
    return std::nullopt;
  } catch (const UsageError& error) {
    throw CaseStopped(StopReason::kCrash, error.what());
  }
}

std::optional<TrialRun> ProgramSide::TryOnce(const std::string& name, const Deadline& deadline) {
  const bool may_be_pinned = !AsksForRealTime(own_names_.at(name)) &&
                             !absl::StrContains(name, "/threads:") &&
                             !absl::StrContains(name, "/process_time");
  try {
    const Stopwatch watch;
    std::optional<Reading> reading = Launch(name, {}, deadline);
    if (!reading) return std::nullopt;
    return TrialRun{.reading = std::move(*reading),
                    .calls = watch.Seconds() < kCheapLaunchSeconds ? kRepetitions : 1,
                    .may_be_pinned = may_be_pinned};
  } catch (const CaseStopped& stop) {
    return TrialRun{.reading = {.name = name, .outcome = Outcome::kFailed, .trouble = stop.what()},
                    .timed_out = stop.reason() == StopReason::kTime};
  }
}

std::unique_ptr<Sampler> ProgramSide::Start(const std::string& name, const SamplingPlan& plan,
                                            const Deadline& /*deadline*/) {
  return std::make_unique<ProgramSampler>(*this, name, plan);
}

}  // namespace ladder::bench
