#include "bench/harness/programs/outside_program.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/harness/programs/language.h"
#include "bench/harness/valgrind.h"
#include "bench/process/child.h"
#include "bench/results/formats/callgrind.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kLeastOutputLimit = 16 << 20;
constexpr std::int64_t kMemoryOfValgrind = 512 << 20;
// A program that only sleeps uses no CPU time, and is ended by the clock.
constexpr double kWaitPerCpuSecond = 10;
// Or else Python would do other work on each run.
constexpr const char* kSteadyHashes = "PYTHONHASHSEED=0";

// As Python, Java, JavaScript and Rust do. It is a limit, as it is for an approach of a suite.
bool SaysItsStackOverflowed(const std::string& err) {
  return std::ranges::any_of(std::array{"RecursionError", "StackOverflowError",
                                        "Maximum call stack size", "has overflowed its stack"},
                             [&](const char* words) { return absl::StrContains(err, words); });
}

void RequireGoodEnd(const Finished& finished, const LaunchOptions& options, double seconds) {
  RequireWithinLimits(finished, options, seconds);
  const auto stop = [&](StopReason reason, const std::string& what) {
    return ProgramStopped(reason, what, finished.err);
  };
  if (!finished.ok() && SaysItsStackOverflowed(finished.err))
    throw stop(StopReason::kStack, "overflowed its stack");
  if (!finished.ok()) throw stop(StopReason::kCrash, finished.status.Describe());
  if (finished.use.left_behind > 0)
    throw stop(StopReason::kCrash,
               "left " + Counted(finished.use.left_behind, "process", "processes") + " running");
}

std::size_t OutputLimitFor(std::string_view input, std::size_t wanted = 0) {
  return std::max({wanted, kLeastOutputLimit, 2 * input.size()});
}

// One program and its arguments, which can take the shell's place.
bool IsSimple(const std::string& command) {
  return command.find_first_of(";&|<>(){}$`=!\n") == std::string::npos;
}

}  // namespace

ProgramStopped::ProgramStopped(StopReason reason, const std::string& ending, const std::string& err)
    : CaseStopped(reason, ending + EndOfErrors(err)), how(ending), errors(err) {}

void RequireWithinLimits(const Finished& finished, const LaunchOptions& options, double seconds) {
  const std::int64_t memory = options.limits.memory_bytes;
  const Excess excess = finished.use.killed_for;
  const auto stop = [&](StopReason reason, const std::string& what) {
    return ProgramStopped(reason, what, finished.err);
  };
  if (finished.flooded)
    throw stop(StopReason::kCrash, "printed more than " + FormatBytes(finished.max_output));
  if (excess == Excess::kCpuTime)
    throw stop(StopReason::kTime, "did not finish in " + FormatSeconds(seconds) + " of CPU time");
  if (finished.timed_out)
    throw stop(StopReason::kTime, "did not finish in " + FormatSeconds(std::max(0.0, seconds)));
  if (excess == Excess::kMemory || finished.use.peak_bytes > memory)
    throw stop(StopReason::kMemory, "needs more than " + FormatBytes(memory) + " of memory");
  if (excess == Excess::kThreads)
    throw stop(StopReason::kCrash,
               absl::StrCat("started more than ", kMostThreads, " threads or processes"));
  if (excess == Excess::kFiles)
    throw stop(StopReason::kCrash, absl::StrCat("wrote more than ", FormatBytes(kMostScratchBytes),
                                                ", or ", FormatCount(kMostScratchFiles), " files"));
  if (finished.status.WasKilledForMemory()) throw stop(StopReason::kMemory, kKilledForMemory);
}

std::string EndOfErrors(const std::string& err) {
  constexpr std::size_t kShown = 300;
  const std::string end =
      OneLine(err.substr(err.size() - std::min(err.size(), kShown)), 2 * kShown);
  return end.empty() ? "" : absl::StrCat(kQuotesErrors, err.size() > kShown ? "…" : "", end);
}

OutsideProgram OutsideProgram::Parse(const std::string& text) {
  const std::size_t equals = text.find('=');
  OutsideProgram program;
  if (IsSourceOfProgram(text)) {
    program = {.name = std::filesystem::path(text).stem(), .command = "", .source = text};
  } else if (equals == 0 || equals == std::string::npos || equals + 1 == text.size()) {
    throw UsageError(R"(give a source file, or NAME=COMMAND, such as mine="python3 mine.py")");
  } else {
    program = {.name = text.substr(0, equals), .command = text.substr(equals + 1)};
    // A script that the shell can start says by itself how it is to be run.
    const bool is_script =
        absl::StrContains(program.command, '/') && access(program.command.c_str(), X_OK) == 0 &&
        IsSourceOfProgram(program.command) && Contents(program.command).starts_with("#!");
    if (IsSourceOfProgram(program.command) && !is_script) program.source.swap(program.command);
  }
  if (absl::StrContains(program.name, '/') || program.name == "all")
    throw UsageError("a name has no '/' in it, and is not \"all\"");
  return program;
}

Finished OutsideProgram::RunLine(const std::string& line, const std::filesystem::path& scratch,
                                 std::string_view input, const LaunchOptions& options,
                                 double seconds, std::size_t max_output) const {
  Program program = {.argv = {"sh", "-c", "--", line},
                     .pinned_cpu = options.pinned_cpu,
                     .supervised = true,
                     .allowance = {.memory_bytes = options.limits.memory_bytes}};
  if (!isolation) return RunProgram(program, input, Deadline(seconds), max_output);

  program.directory = scratch;
  program.fixed_addresses = true;
  program.allowance.cpu_seconds = seconds;
  std::optional<Sandbox>& sandbox = program.allowance.sandbox = isolation->sandbox;
  if (sandbox && built) sandbox->Allow(built->path());
  program.hidden_variables = {""};
  program.variables = {"PATH=" + sandbox.value_or(Sandbox{.readable = {"/"}}).SearchPath(),
                       "HOME=" + scratch.string(), "TMPDIR=" + scratch.string(), "LANG=C.UTF-8",
                       kSteadyHashes};
  Finished finished =
      RunProgram(program, input, Deadline(kWaitPerCpuSecond * (1 + seconds)), max_output);
  if (built) absl::StrReplaceAll({{built->path().string() + '/', ""}}, &finished.err);
  return finished;
}

Finished OutsideProgram::Run(std::string_view input, const LaunchOptions& options, double seconds,
                             std::size_t max_output) const {
  std::optional<TemporaryFolder> scratch;
  Finished finished = RunLine(isolation && IsSimple(command) ? "exec " + command : command,
                              isolation ? scratch.emplace().path() : "", input, options, seconds,
                              OutputLimitFor(input, max_output));
  RequireGoodEnd(finished, options, seconds);
  return finished;
}

CountedProgram OutsideProgram::Count(std::string_view input, const LaunchOptions& options,
                                     double seconds) const {
  constexpr std::string_view kDump = "callgrind.";
  const TemporaryFolder scratch;
  // Python's collector takes a rising share until about a million objects, which looks like growth.
  WriteFile(scratch.path() / "sitecustomize.py", "import gc\ngc.disable()\n");
  std::string line =
      absl::StrCat("exec env ", kSteadyHashes, " PYTHONPATH=", ShellWord(scratch.path().string()),
                   R"("${PYTHONPATH:+:$PYTHONPATH}")");
  for (const std::string& word : ValgrindCommand(scratch.path() / (std::string(kDump) + "%p"),
                                                 CountedPart::kInstructionsOfProcess))
    line += ' ' + ShellWord(word);
  line += IsSimple(command) ? ' ' + command : " sh -c " + ShellWord(command);
  LaunchOptions roomy = options;
  roomy.limits.memory_bytes += kMemoryOfValgrind;
  Finished finished = RunLine(line, scratch.path(), input, roomy, seconds, OutputLimitFor(input));
  RequireWithinLimits(finished, roomy, seconds);
  if (!finished.ok())
    throw CaseStopped(StopReason::kCrash,
                      WhyValgrindFailed(finished.status.Describe(), finished.err));

  CountedProgram counted = {.out = std::move(finished.out), .instructions = {}};
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(scratch.path())) {
    if (!file.filename().string().starts_with(kDump)) continue;
    const CountedRun run = ReadCallgrind(Contents(file), CountedPart::kInstructionsOfProcess);
    for (const auto& [function, counts] : run.profile.functions)
      counted.instructions[function] += counts[Event::kInstructions];
  }
  if (counted.instructions.empty())
    throw CaseStopped(StopReason::kCrash, "valgrind left no counts");
  return counted;
}

}  // namespace ladder::bench
