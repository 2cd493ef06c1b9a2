#include "bench/harness/commands/command_harness.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/harness/programs/outside_program.h"
#include "bench/harness/valgrind.h"
#include "bench/results/benchmark_name.h"
#include "bench/results/formats/callgrind.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"
#include "bench/support/units.h"
#include "ladder/hash.h"

namespace ladder::bench {
namespace {

// A process gives up its CPU to move to the one that it is pinned to, and to end.
constexpr int kSleepsOfAnyCommand = 2;
constexpr double kSecondsToStartACommand = 0.002;

Values TimesOfCommand(const Finished& finished) {
  return {{Metric::kTime, finished.use.wall_ns}, {Metric::kCpuTime, finished.use.cpu_ns}};
}

Trial TrialOfCommand(const Case& c, const Finished& finished) {
  const double seconds = finished.use.wall_ns / 1e9;
  Trial trial = {.reading = {.name = c.Name(), .point = {.values = TimesOfCommand(finished)}},
                 .first_call_seconds = seconds,
                 .sample_seconds = seconds};
  trial.reading.point.values.Add(Metric::kResident, finished.use.peak_bytes);
  return trial;
}

}  // namespace

std::string NameOfCommand(const std::string& command) {
  for (const std::string& word : std::vector<std::string>(
           absl::StrSplit(command, absl::ByAnyChar(" \t\n;&|<>()"), absl::SkipEmpty()))) {
    // A quoted value may go on past a blank.
    if (word.find_first_of("'\"") != word.npos) break;
    const std::string name = std::filesystem::path(word).filename();
    if (!absl::StrContains(word, '=') && !name.empty()) return name;
  }
  return "command";
}

class CommandHarness::CommandRunner final : public Runner {
 public:
  CommandRunner(const CommandHarness& harness, Case c, std::optional<int> cpu)
      : harness_(harness), case_(std::move(c)), cpu_(cpu) {}

  // With nobody listening, a full pipe cannot hold it up.
  Sample TakeSample(const Deadline& deadline) override {
    const Finished finished = harness_.Run(case_, {.cpu = cpu_, .is_heard = false}, deadline);
    return {TimesOfCommand(finished), finished.use.sleeps > kSleepsOfAnyCommand};
  }

 private:
  const CommandHarness& harness_;
  Case case_;
  std::optional<int> cpu_;
};

CommandHarness::CommandHarness(std::vector<NamedCommand> commands, Platform platform)
    : commands_(std::move(commands)),
      description_{.platform = std::move(platform),
                   .start_seconds = kSecondsToStartACommand,
                   .is_of_whole_commands = true} {
  std::map<std::string, int> copies;
  for (NamedCommand& each : commands_)
    description_.names.push_back(each.name = NameOfCopy(each.name, ++copies[each.name]));
}

Finished CommandHarness::Run(const Case& c, ShellCommand::Setting setting,
                             const Deadline& deadline) const {
  const NamedCommand& named = *FindNamed(commands_, c.Name());
  setting.input = named.input;
  setting.layout = c.layout;
  Finished finished = named.command.Run(setting, deadline);
  if (!finished.ok())
    throw CaseStopped(StopReason::kCrash, finished.status.Describe() + EndOfErrors(finished.err));
  // Their work would be missing from its time.
  if (finished.use.left_behind > 0)
    throw CaseStopped(
        StopReason::kCrash,
        "left " + Counted(finished.use.left_behind, "process", "processes") + " running");
  return finished;
}

// Of a very long one, only the end is kept. Its own folder is no part of what it says.
std::string CommandHarness::HashOfOutput(const Case& c, const Finished& finished) const {
  constexpr std::size_t kMostCompared = 32 << 20;
  std::string end =
      finished.out.substr(finished.out.size() - std::min(finished.out.size(), kMostCompared));
  if (const std::string folder = FindNamed(commands_, c.Name())->command.folder; !folder.empty())
    absl::StrReplaceAll({{folder, "."}}, &end);
  return absl::StrCat(Hash(end));
}

// The first run only fills the caches, and shows whether the output repeats.
Trial CommandHarness::Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) {
  const Finished first = Run(c, {.is_heard = plan.samples > 0}, deadline);
  if (plan.samples == 0) return TrialOfCommand(c, first);
  const Finished second = Run(c, {}, deadline);
  Trial trial = TrialOfCommand(c, second);
  trial.output = HashOfOutput(c, second);
  trial.output_varies = trial.output != HashOfOutput(c, first);
  const auto is_parallel = [](const Finished& run) {
    return run.use.cpu_ns > 1.1 * run.use.wall_ns;
  };
  trial.reading.point.threads = is_parallel(first) || is_parallel(second);
  trial.may_be_pinned = !trial.reading.point.threads &&
                        std::min(first.use.sleeps, second.use.sleeps) <= kSleepsOfAnyCommand;
  return trial;
}

std::unique_ptr<Runner> CommandHarness::Launch(const Case& c, const Trial& /*trial*/,
                                               const LaunchOptions& options,
                                               double /*call_seconds*/,
                                               const Deadline& /*deadline*/) {
  return std::make_unique<CommandRunner>(*this, c, options.pinned_cpu);
}

std::map<std::string, Trial> CommandHarness::TryTogether(const BatchPlan& plan,
                                                         const Deadline& deadline) {
  std::map<std::string, Trial> trials;
  for (Case c : plan.cases) {
    c.layout = plan.layout;
    const bool is_first = !outputs_.contains(c.Name());
    const Finished finished = Run(c, {.cpu = plan.pinned_cpu, .is_heard = is_first}, deadline);
    if (is_first) outputs_[c.Name()] = HashOfOutput(c, finished);
    (trials[c.Name()] = TrialOfCommand(c, finished)).reading.point.clock = Clock::kWall;
  }
  return trials;
}

CountedCases CommandHarness::CountInstructions(const BatchPlan& plan,
                                               const Deadline& deadline) const {
  if (!IsInstalled("valgrind")) return {.trouble = kNoValgrind};
  CountedCases counted;
  for (Case c : plan.cases) {
    c.layout = plan.layout;
    const TemporaryFolder dumps;  // Each of its processes writes one.
    try {
      Run(c,
          {.is_heard = false,
           .wrapper = ValgrindCommand(dumps.path() / "%p", CountedPart::kWholeProcess)},
          deadline);
    } catch (const CaseStopped& stop) {
      if (!deadline.Passed())
        counted.troubles[c.Name()] = WhyValgrindFailed(stop.what(), stop.what());
      continue;
    }
    CountedRun run;
    for (const std::filesystem::path& dump : std::filesystem::directory_iterator(dumps.path()))
      run.profile.Add(ReadCallgrind(Contents(dump), CountedPart::kWholeProcess).profile);
    counted.runs[c.Name()] = {CountedRun(), run};  // The trial has stood in for a first run.
  }
  return counted;
}

}  // namespace ladder::bench
