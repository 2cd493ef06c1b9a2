#include "bench/harness/programs/outside_program.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "bench/process/child.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kLeastOutputLimit = 16 << 20;

// As Python, Java, JavaScript and Rust do. It is a limit, as it is for an approach of a suite.
bool SaysItsStackOverflowed(const std::string& err) {
  return std::ranges::any_of(std::array{"RecursionError", "StackOverflowError",
                                        "Maximum call stack size", "has overflowed its stack"},
                             [&](const char* words) { return absl::StrContains(err, words); });
}

}  // namespace

std::string EndOfErrors(const std::string& err) {
  constexpr std::size_t kShown = 300;
  const std::string end =
      OneLine(err.substr(err.size() - std::min(err.size(), kShown)), 2 * kShown);
  return end.empty() ? "" : absl::StrCat(kQuotesErrors, err.size() > kShown ? "…" : "", end);
}

OutsideProgram OutsideProgram::Parse(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string::npos || equals + 1 == text.size())
    throw UsageError(R"(write it as NAME=COMMAND, such as mine="python3 mine.py")");
  OutsideProgram program{.name = text.substr(0, equals), .command = text.substr(equals + 1)};
  if (absl::StrContains(program.name, '/') || program.name == "all")
    throw UsageError("a name has no '/' in it, and is not \"all\"");
  return program;
}

Finished OutsideProgram::Run(std::string_view input, const LaunchOptions& options, double seconds,
                             std::size_t max_output) const {
  const std::int64_t memory = options.limits.memory_bytes;
  max_output = std::max({max_output, kLeastOutputLimit, 2 * input.size()});
  Finished finished = RunProgram({.argv = {"sh", "-c", "--", command},
                                  .pinned_cpu = options.pinned_cpu,
                                  .supervised = true,
                                  .memory_bytes = memory},
                                 input, Deadline(seconds), max_output);
  const auto stop = [&](StopReason reason, const std::string& what) {
    return CaseStopped(reason, what + EndOfErrors(finished.err));
  };
  if (finished.flooded)
    throw stop(StopReason::kCrash, "printed more than " + FormatBytes(max_output));
  if (finished.timed_out)
    throw stop(StopReason::kTime, "did not finish in " + FormatSeconds(std::max(0.0, seconds)));
  if (std::max(finished.use.peak_bytes, finished.use.bytes_when_killed) > memory)
    throw stop(StopReason::kMemory, "needs more than " + FormatBytes(memory) + " of memory");
  if (finished.status.WasKilledForMemory()) throw stop(StopReason::kMemory, kKilledForMemory);
  if (!finished.ok() && SaysItsStackOverflowed(finished.err))
    throw stop(StopReason::kStack, "overflowed its stack");
  if (!finished.ok()) throw stop(StopReason::kCrash, finished.status.Describe());
  if (finished.use.left_behind > 0)
    throw stop(StopReason::kCrash,
               "left " + Counted(finished.use.left_behind, "process", "processes") + " running");
  return finished;
}

}  // namespace ladder::bench
