#include "bench/harness/commands/shell_command.h"

#include <algorithm>

#include "bench/harness/programs/outside_program.h"
#include "bench/results/protocol.h"
#include "bench/support/files.h"
#include "bench/support/units.h"

namespace ladder::bench {

Finished ShellCommand::Run(const Setting& setting, const Deadline& deadline) const {
  constexpr std::uint64_t kMostShift = 4096;
  const auto run = [&](Program program, const std::string& input, const std::string& what) {
    program.directory = folder;
    program.supervised = true;
    const double allowed = std::clamp(deadline.SecondsLeft(), 0.0, seconds);
    Finished finished = RunProgram(program, input, Deadline(allowed));
    if (finished.timed_out)
      throw CaseStopped(StopReason::kTime, what + "did not finish in " + FormatSeconds(allowed));
    return finished;
  };
  if (!prepare.empty()) {
    const Finished prepared =
        run({.argv = {"sh", "-c", "--", prepare}, .is_unheard = true}, "", "its --prepare ");
    if (!prepared.ok()) {
      throw CaseStopped(StopReason::kCrash,
                        "its --prepare " + prepared.status.Describe() + EndOfErrors(prepared.err));
    }
  }
  Program program = {
      .argv = setting.wrapper,
      .pinned_cpu = setting.cpu,
      .hidden_variables = {"LADDER_PADDING=", "PWD="},
      .variables = {"LADDER_PADDING=" + std::string(setting.layout % kMostShift, '.')},
      .is_unheard = !setting.is_heard};
  program.argv.insert(program.argv.end(), {"sh", "-c", "--", text});
  if (!setting.input.empty() && !std::filesystem::is_regular_file(setting.input))
    throw CaseStopped(StopReason::kCrash, "its --input is missing");
  return run(program, setting.input.empty() ? "" : Contents(setting.input), "");
}

}  // namespace ladder::bench
