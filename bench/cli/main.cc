// The entry point of every suite.

#include <algorithm>
#include <csignal>
#include <iostream>
#include <span>
#include <string_view>

#include <CLI/CLI.hpp>

#include "bench/cli/command.h"
#include "bench/process/interrupt.h"
#include "bench/process/suite.h"
#include "bench/support/files.h"
#include "bench/worker/benchmark_main.h"
#include "bench/worker/serve.h"

namespace ladder::bench {
namespace {

void AddFlag(CLI::App& app, const Flag& flag) {
  const auto take = [flag](const std::string& text) {
    try {
      flag.take(text);
    } catch (const UsageError& error) {
      throw UsageError(flag.name + ": " + error.what());
    }
  };
  const bool is_option = flag.name.starts_with('-');
  CLI::Option* option = nullptr;
  if (is_option && flag.value.empty()) {
    option = app.add_flag_callback(flag.name, [take] { take(""); }, flag.help);
  } else {
    const auto take_all = [take](const CLI::results_t& texts) {
      std::ranges::for_each(texts, take);
      return true;
    };
    option = app.add_option(flag.name, take_all, flag.help)->type_name(flag.value);
  }
  if (flag.many && is_option) option->delimiter(',')->take_all();
  if (flag.many && !is_option) option->expected(-1)->allow_extra_args();
  option->required(flag.required);
}

int RunCommandLine(int argc, char** argv) {
  const std::string program = argv[0];
  CLI::App app("Solves each problem many ways, cross-checks them, and measures how they scale.",
               program);
  app.footer(
      "With --benchmark_... flags this is an ordinary Google Benchmark program.\n"
      "Exit codes: 0 all is well, 1 a finding, 2 bad usage or input, 3 the job could not be done.");
  app.require_subcommand(0, 1);

  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make :
       {NewRunCommand, NewListCommand, NewSolveCommand, NewGenerateCommand, NewCheckCommand,
        NewReportCommand, NewFitCommand, NewVerifyCommand, NewCompareCommand}) {
    Command& command = *commands.emplace_back(make());
    const Command::Help help = command.Describe();
    CLI::App& subcommand = *app.add_subcommand(help.name, help.summary);
    subcommand.footer("Example: " + program + " " + help.example);
    for (const Flag& flag : command.Flags()) AddFlag(subcommand, flag);
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked_for_help) {
    return app.exit(asked_for_help);
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + ". See --help.");
  }

  Suite suite(ThisExecutable());
  for (const std::unique_ptr<Command>& command : commands) {
    if (app.got_subcommand(command->Describe().name)) return command->Run({suite, program});
  }
  std::cerr << app.help();
  return kBadUsage;
}

int Dispatch(int argc, char** argv) {
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (first == kWorkerFlag) return ServeRequests();
  const int code =
      first.starts_with("--benchmark_") ? BenchmarkMain(argc, argv) : RunCommandLine(argc, argv);
  if (!std::cout.flush()) throw JobError("cannot write to standard output");
  return code;
}

}  // namespace

}  // namespace ladder::bench

int main(int argc, char** argv) {
  namespace bench = ladder::bench;
  try {
    return bench::Dispatch(argc, argv);
  } catch (const bench::Interrupted& interrupt) {
    // Dying of the signal, and not exiting, tells a shell to stop its own loop too.
    std::cout.flush();
    std::signal(interrupt.signal, SIG_DFL);
    std::raise(interrupt.signal);
    return bench::kJobFailed;
  } catch (const bench::UsageError& error) {
    std::cerr << "ladder: " << error.what() << '\n';
    return bench::kBadUsage;
  } catch (const std::exception& error) {
    std::cerr << "ladder: " << error.what() << '\n';
    return bench::kJobFailed;
  }
}
