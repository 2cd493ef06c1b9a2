#include "bench/cli/programs.h"

#include "bench/jobs/selection.h"
#include "bench/results/catalogue.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"

namespace ladder::bench {

Flag Programs::AsFlag() {
  return {
      .name = "--program",
      .value = "NAME=COMMAND",
      .help = "Add a command that reads the input and prints the answer",
      .take = [this](const std::string& text) { programs_.push_back(OutsideProgram::Parse(text)); },
      .repeatable = true};
}

Subject& Programs::AddedTo(Subject& suite, const std::vector<std::string>& problems) {
  if (programs_.empty()) return suite;
  const std::vector<const ProblemInfo*> chosen =
      SelectProblems(suite.Describe().catalogue, problems);
  if (chosen.size() != 1) throw UsageError("--program needs the name of one problem");
  return subject_.emplace(suite, chosen.front()->name, programs_);
}

std::vector<std::string> Programs::Names() const {
  std::vector<std::string> names;
  names.reserve(programs_.size());
  for (const OutsideProgram& program : programs_) names.push_back(program.name);
  return names;
}

std::string Programs::ForShell() const {
  std::string flags;
  for (const OutsideProgram& program : programs_)
    flags += " --program=" + ShellWord(program.name + '=' + program.command);
  return flags;
}

}  // namespace ladder::bench
