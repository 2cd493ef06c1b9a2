#include "bench/harness/commands/timings_harness.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/harness/programs/outside_program.h"
#include "bench/results/formats/timings_file.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"
#include "ladder/input_error.h"
#include "ladder/random.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

constexpr const char* kWholeCommand = "the command";

}  // namespace

class TimingsHarness::TimingsRunner final : public Runner {
 public:
  TimingsRunner(TimingsHarness& harness, std::string name)
      : harness_(harness), name_(std::move(name)) {}

  Sample TakeSample(const Deadline& deadline) override {
    return {harness_.ReadingIn(++harness_.sampled_[name_], name_, deadline).point.values};
  }

 private:
  TimingsHarness& harness_;
  std::string name_;
};

TimingsHarness::TimingsHarness(ShellCommand command, ColumnChoice columns, std::optional<int> cpu,
                               const Deadline& deadline)
    : command_(std::move(command)), columns_(std::move(columns)), cpu_(cpu) {
  const Timings& first = runs_.emplace_back(RunOnce(deadline));
  const auto is_blamed = [](const auto& entry) { return entry.second.outcome == Outcome::kFailed; };
  if (!first.trouble.empty() && std::ranges::none_of(first.readings, is_blamed))
    description_.names.emplace_back(kWholeCommand);
}

TimingsHarness::Timings TimingsHarness::RunOnce(const Deadline& deadline) {
  const TemporaryFolder folder;
  const std::filesystem::path out = folder.path() / "timings";
  ShellCommand command = command_;
  const bool has_file =
      absl::StrReplaceAll({{"{out}", ShellWord(out.string())}}, &command.text) > 0;
  const Stopwatch watch;
  Timings run;
  Finished finished;
  try {
    finished = command.Run({.cpu = cpu_, .layout = Mix(runs_.size())}, deadline);
  } catch (const CaseStopped& stop) {
    // Running out of time is no failure of a command that has finished before, unless it met its
    // limit.
    if (!runs_.empty() && deadline.Passed()) throw;
    return {.trouble = stop.what()};
  }
  run.seconds = watch.Seconds();
  if (!finished.ok()) run.trouble = finished.status.Describe() + EndOfErrors(finished.err);
  try {
    const Results results =
        ParseComparableTimings(DecodeText(WithValidUtf8(has_file ? Contents(out) : finished.out)),
                               has_file ? "{out}" : "its output", columns_);
    description_.platform = results.context.platform;
    for (Reading& reading : ReadingsOf(results)) {
      if (runs_.empty()) description_.names.push_back(reading.name);
      run.readings[reading.name] = std::move(reading);
    }
    if (run.readings.empty() && run.trouble.empty()) run.trouble = "gave no timings";
  } catch (const std::runtime_error& error) {
    if (run.trouble.empty())
      run.trouble = absl::StrCat("gave no timings that can be read", kQuotesOutput, error.what());
  }
  return run;
}

const Reading& TimingsHarness::ReadingIn(std::size_t run, const std::string& name,
                                         const Deadline& deadline) {
  while (runs_.size() <= run) runs_.push_back(RunOnce(deadline));
  const Timings& timings = runs_[run];
  const auto found = timings.readings.find(name);
  if (found == timings.readings.end())
    throw CaseStopped(StopReason::kCrash,
                      timings.trouble.empty() ? "a later run left it out" : timings.trouble);
  const Reading& reading = found->second;
  if (reading.outcome == Outcome::kMeasured) return reading;
  throw CaseStopped(
      reading.outcome == Outcome::kSkipped ? StopReason::kDeclined : StopReason::kCrash,
      reading.trouble);
}

Trial TimingsHarness::Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) {
  // A tool may name its cases by the CPUs that it is given.
  return {.reading = ReadingIn(plan.meters_memory ? ++metered_[c.Name()] : 0, c.Name(), deadline),
          .first_call_seconds = first_seconds(),
          .launch_seconds = first_seconds(),
          .may_be_pinned = false};
}

std::unique_ptr<Runner> TimingsHarness::Launch(const Case& c, const Trial& /*trial*/,
                                               const LaunchOptions& /*options*/,
                                               double /*call_seconds*/,
                                               const Deadline& /*deadline*/) {
  return std::make_unique<TimingsRunner>(*this, c.Name());
}

}  // namespace ladder::bench
