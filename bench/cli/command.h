// A command says which flags it takes as plain data. Only main.cc includes CLI11, which takes nine
// seconds to compile.

#ifndef BENCH_CLI_COMMAND_H_
#define BENCH_CLI_COMMAND_H_

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bench/harness/suite/suite.h"

namespace ladder::bench {

struct Flag {
  // "--out"; "FILE" for a positional argument; or "--" for each word that follows that.
  std::string name;
  std::string value;  // What the help calls the value. Empty for a switch or a positional.
  std::string help;
  std::function<void(const std::string&)> take;  // Called for each value. May throw UsageError.
  bool required = false;
  bool many = false;        // An option then also takes a list with commas.
  bool repeatable = false;  // It may be given several times, and its value may hold commas.
  // Of a positional argument: whether a word is one of its own, wherever that stands.
  bool (*accepts)(const std::string&) = nullptr;
};

// What every command is given.
struct Environment {
  Suite& suite;
  std::string program;             // As the user typed it.
  std::vector<std::string> words;  // That followed it.
};

class Command {
 public:
  struct Help {
    std::string name;
    std::string summary;
    std::string example;  // What follows the program's name.
  };

  virtual ~Command() = default;

  virtual Help Describe() const = 0;
  virtual std::vector<Flag> Flags() = 0;

  // Returns the exit code.
  virtual int Run(const Environment& environment) = 0;
};

std::unique_ptr<Command> NewRunCommand();
std::unique_ptr<Command> NewListCommand();
std::unique_ptr<Command> NewSolveCommand();
std::unique_ptr<Command> NewGenerateCommand();
std::unique_ptr<Command> NewCheckCommand();
std::unique_ptr<Command> NewReportCommand();
std::unique_ptr<Command> NewFitCommand();
std::unique_ptr<Command> NewVerifyCommand();
std::unique_ptr<Command> NewWorstCommand();
std::unique_ptr<Command> NewCompareCommand();
std::unique_ptr<Command> NewHistoryCommand();
std::unique_ptr<Command> NewExplainCommand();
std::unique_ptr<Command> NewProfileCommand();
std::unique_ptr<Command> NewGradeCommand();
std::unique_ptr<Command> NewNewCommand();

}  // namespace ladder::bench

#endif  // BENCH_CLI_COMMAND_H_
