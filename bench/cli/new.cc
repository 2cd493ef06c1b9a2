#include <filesystem>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/jobs/new/add_to_source.h"
#include "bench/jobs/new/scaffold.h"
#include "bench/jobs/selection.h"
#include "bench/results/catalogue.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

class NewCommand final : public Command {
 public:
  Help Describe() const override {
    return {"new", "Start a project for a problem of your own, or a new rung", "new my-problem"};
  }

  std::vector<Flag> Flags() override {
    return {
        {"NAME", "", "The project's folder; or PROBLEM/APPROACH", Store(name_), /*required=*/true},
        {"--from", "APPROACH",
         "The one to copy (default: the rung that the name starts with, or else bottom-up)",
         Store(from_)}};
  }

  int Run(const Environment& environment) override {
    const Catalogue& catalogue = environment.suite.Describe().catalogue;
    const std::filesystem::path path =
        name_.ends_with('/') ? name_.substr(0, name_.size() - 1) : name_;
    const std::filesystem::path folder = path.parent_path();
    const std::string parent = folder.string();
    const std::string name = path.filename();
    const bool is_rung =
        FindNamed(catalogue, parent) ||
        (!parent.empty() && !folder.has_parent_path() && !std::filesystem::is_directory(folder));
    if (const auto source = parent.empty() ? std::nullopt : FindWholeSource(parent)) {
      StartRungIn(*source, name, from_);
      std::cout << "Added " << name << " to " << source->string()
                << ". Change it; then, in that folder, build, check and verify it with:\n"
                   "  cmake --workflow --preset release\n";
    } else if (is_rung) {
      const ProblemInfo& problem = SelectProblem(catalogue, parent);
      const auto [file, is_in_suite] = StartRung(problem, name, from_);
      const std::string start = ShellWord(environment.program) + " ";
      const std::string subject = problem.name + (is_in_suite ? "" : " " + file.string());
      std::cout << "Wrote " << file.string() << ". Change it, and then:\n  " << start << "check "
                << subject << "\n  " << start << "verify " << subject << " --approach " << name
                << "\n  " << start << "run " << subject << '\n';
    } else {
      if (!from_.empty()) throw UsageError("--from goes with PROBLEM/APPROACH");
      StartProject(path);
      std::cout << "Wrote " << path.string() << ". For a chart:\n  cd " << ShellWord(path.string())
                << " && cmake --workflow --preset release\n  build/release/bin/" << name
                << " run --quick\n";
    }
    return kAllWell;
  }

 private:
  std::string name_;
  std::string from_;
};

}  // namespace

std::unique_ptr<Command> NewNewCommand() { return std::make_unique<NewCommand>(); }

}  // namespace ladder::bench
