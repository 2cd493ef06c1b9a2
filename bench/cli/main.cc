// The entry point of every suite.

#include <algorithm>
#include <csignal>
#include <exception>
#include <iostream>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include <CLI/CLI.hpp>
#include <absl/strings/str_cat.h>

#include "bench/cli/command.h"
#include "bench/harness/suite/suite.h"
#include "bench/process/interrupt.h"
#include "bench/process/supervisor.h"
#include "bench/results/protocol.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/suggest.h"
#include "bench/worker/benchmark_main.h"
#include "bench/worker/describe.h"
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
  if (flag.name == "--") return;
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
  if (flag.repeatable) option->take_all();
  if (flag.many && !is_option) option->expected(-1)->allow_extra_args()->take_all();
  if (flag.accepts) {
    app.validate_positionals();
    option->check([flag](const std::string& word) { return flag.accepts(word) ? "" : "no"; });
  }
  option->required(flag.required);
}

// For the first word that was not understood: a command, or a flag of the one that was given.
std::string Suggestion(const CLI::App& app, const std::vector<std::unique_ptr<Command>>& commands) {
  std::vector<std::string> names;
  for (const std::unique_ptr<Command>& command : commands) {
    if (app.get_subcommands().empty()) names.push_back(command->Describe().name);
    if (!app.got_subcommand(command->Describe().name)) continue;
    for (const Flag& flag : command->Flags()) {
      if (flag.name.starts_with('-') && flag.name != "--") names.push_back(flag.name);
    }
  }
  const std::vector<std::string> extras = app.remaining(/*recurse=*/true);
  return extras.empty() ? "" : DidYouMean(extras[0].substr(0, extras[0].find('=')), names);
}

// Gives `passed` what follows "--", and returns how many words are left to parse. Before anything
// that they could go to, "--" only ends the flags.
int PassOnArguments(const std::vector<Flag>& flags, const Flag& passed, int argc, char** argv) {
  bool has_taker = false;
  for (int i = 2; i < argc; ++i) {
    const std::string word = argv[i];
    if (word == "--") {
      if (!has_taker) break;
      std::for_each(argv + i + 1, argv + argc, passed.take);
      return i;
    }
    has_taker |= !word.starts_with('-') || word.starts_with("--compiler");
    const auto flag = std::ranges::find(flags, word, &Flag::name);
    if (flag != flags.end() && !flag->value.empty()) ++i;
  }
  return argc;
}

int RunCommandLine(int argc, char** argv) {
  const std::string program = argv[0];
  const std::vector<std::string> typed(argv + 1, argv + argc);
  CLI::App app("Solves each problem many ways, cross-checks them, and measures how they scale.",
               program);
  app.footer(
      "With --benchmark_... flags this is an ordinary Google Benchmark program.\n"
      "Exit codes: 0 all is well, 1 a finding, 2 bad usage or input, 3 the job could not be done.");
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", absl::StrCat("ladder " LADDER_VERSION,
                                                 kBuildCommit.empty() ? "" : ", suite at commit ",
                                                 std::string(kBuildCommit)));

  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make :
       {NewRunCommand, NewListCommand, NewSolveCommand, NewGenerateCommand, NewCheckCommand,
        NewReportCommand, NewFitCommand, NewVerifyCommand, NewWorstCommand, NewCompareCommand,
        NewHistoryCommand, NewExplainCommand, NewProfileCommand, NewGradeCommand, NewNewCommand}) {
    Command& command = *commands.emplace_back(make());
    const Command::Help help = command.Describe();
    CLI::App& subcommand = *app.add_subcommand(help.name, help.summary);
    const std::vector<Flag> flags = command.Flags();
    const auto passed = std::ranges::find(flags, "--", &Flag::name);
    subcommand.footer((passed != flags.end() ? passed->help + ".\n" : "") +
                      ("Example: " + program + " " + help.example));
    if (passed != flags.end() && argc > 1 && help.name == argv[1])
      argc = PassOnArguments(flags, *passed, argc, argv);
    for (const Flag& flag : flags) AddFlag(subcommand, flag);
  }

  std::vector<const char*> words(argv, argv + argc);
  if (argc > 1 && std::string_view(words[1]) == "help") words[1] = "--help";
  try {
    app.parse(argc, words.data());
  } catch (const CLI::Success& asked_for_help) {
    return app.exit(asked_for_help);
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + "." + Suggestion(app, commands) + " See --help.");
  }

  Suite suite(ThisExecutable());
  for (const std::unique_ptr<Command>& command : commands) {
    if (app.got_subcommand(command->Describe().name)) return command->Run({suite, program, typed});
  }
  std::cerr << app.help();
  return kBadUsage;
}

int Dispatch(int argc, char** argv) {
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (first == kWorkerFlag) return ServeRequests();
  if (first == kSupervisorFlag) return Supervise(argv + 2);
  // Whatever the parent has set: a closed pipe ends this quietly, and a file too large is an error.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGCHLD, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  const int code =
      first.starts_with("--benchmark_") ? BenchmarkMain(argc, argv) : RunCommandLine(argc, argv);
  if (!std::cout.flush()) throw JobError("cannot write to standard output");
  CheckInterrupt();  // It may have come after the last wait.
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
  } catch (const std::bad_alloc&) {
    std::cerr << "ladder: out of memory\n";
    return bench::kJobFailed;
  } catch (const std::exception& error) {
    std::cerr << "ladder: " << error.what() << '\n';
    return bench::kJobFailed;
  }
}
