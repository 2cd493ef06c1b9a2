// One of a user's commands, run in one folder.

#ifndef BENCH_HARNESS_COMMANDS_SHELL_COMMAND_H_
#define BENCH_HARNESS_COMMANDS_SHELL_COMMAND_H_

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/process/run_program.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct ShellCommand {
  std::string text;       // For sh.
  std::string prepare{};  // Is run before it each time, and is not timed.
  std::filesystem::path folder{};
  double seconds = kForever;  // The limit for each of the two.

  struct Setting {
    std::optional<int> cpu{};
    std::uint64_t layout = 0;  // Moves its stack.
    std::filesystem::path input{};
    bool is_heard = true;
    std::vector<std::string> wrapper{};
  };

  // Nothing of it is left running afterwards. Throws CaseStopped if it cannot be prepared or does
  // not end in time, but not for its own exit code.
  Finished Run(const Setting& setting, const Deadline& deadline) const;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_COMMANDS_SHELL_COMMAND_H_
