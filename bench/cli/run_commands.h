// `run`, where commands race one another with no problem and no generator.

#ifndef BENCH_CLI_RUN_COMMANDS_H_
#define BENCH_CLI_RUN_COMMANDS_H_

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bench/cli/run_benchmark.h"
#include "bench/harness/programs/outside_program.h"
#include "bench/support/arguments.h"

namespace ladder::bench {

struct CommandRace {
  std::vector<OutsideProgram> programs;
  std::string prepare;
  std::optional<std::filesystem::path> input;
  std::vector<Arguments> sizes;  // Empty to climb, if a command has a {size}.
  std::int64_t max_size;
};

// Returns the exit code.
int RunCommands(const CommandRace& race, BenchmarkRun run, Platform machine);

}  // namespace ladder::bench

#endif  // BENCH_CLI_RUN_COMMANDS_H_
