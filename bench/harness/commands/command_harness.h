// Commands that are timed as a whole, with all their threads and children.

#ifndef BENCH_HARNESS_COMMANDS_COMMAND_HARNESS_H_
#define BENCH_HARNESS_COMMANDS_COMMAND_HARNESS_H_

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "bench/harness/commands/shell_command.h"
#include "bench/harness/harness.h"

namespace ladder::bench {

struct NamedCommand {
  std::string name;
  ShellCommand command;
  std::filesystem::path input{};  // For its standard input.
};

// "app" for "TZ=UTC ./bin/app data.txt". The rest of a command may be private.
std::string NameOfCommand(const std::string& command);

// Each command is a case, and each sample a run of it. One that exits with an error has crashed.
class CommandHarness final : public Harness {
 public:
  CommandHarness(std::vector<NamedCommand> commands, Platform platform = {});

  const Description& Describe() override { return description_; }
  Trial Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) override;
  std::unique_ptr<Runner> Launch(const Case& c, const Trial& trial, const LaunchOptions& options,
                                 double call_seconds, const Deadline& deadline) override;
  std::map<std::string, Trial> TryTogether(const BatchPlan& plan,
                                           const Deadline& deadline) override;
  CountedCases CountInstructions(const BatchPlan& plan, const Deadline& deadline) const override;

  // A hash of what each case printed when TryTogether first ran it.
  const std::map<std::string, std::string>& outputs() const { return outputs_; }

 private:
  class CommandRunner;

  Finished Run(const Case& c, ShellCommand::Setting setting, const Deadline& deadline) const;
  std::string HashOfOutput(const Case& c, const Finished& finished) const;

  std::vector<NamedCommand> commands_;
  Description description_;
  std::map<std::string, std::string> outputs_;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_COMMANDS_COMMAND_HARNESS_H_
