#include "bench/jobs/solve.h"

#include <unistd.h>

#include <cstddef>
#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/cli/programs.h"
#include "bench/cli/subject.h"
#include "bench/harness/harness.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/read_input.h"
#include "bench/jobs/selection.h"
#include "bench/measure/solver_pool.h"
#include "bench/report/text/findings.h"
#include "bench/results/catalogue.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quantities.h"
#include "bench/support/quoting.h"
#include "ladder/input_error.h"

namespace ladder::bench {
namespace {

constexpr double kSecondsEachOfAll = 5;
constexpr std::size_t kShownOfSolution = 200;

int ExitCodeFor(StopReason reason) {
  if (IsFault(reason)) return kFinding;
  return reason == StopReason::kDeclined ? kBadUsage : kJobFailed;
}

class SolveCommand final : public Command {
 public:
  Help Describe() const override {
    return {"solve", "Print the answer to an input", "solve stone-game-iii row.txt --approach all"};
  }

  std::vector<Flag> Flags() override {
    return subject_.Around(
        {ProblemOrFileFlag(problem_),
         {"FILE", "", "The input (default: standard input)", Store(file_)},
         {"--approach", "A|all",
          "Which approach answers (default: the top rung); `all` compares them", Store(approach_)},
         Switch("--solution", "Print how the answer is reached, on the line after it", solution_),
         {"--time-limit", "TIME", "For each approach (default: none, or 5s with `all`)",
          Store(seconds_, ParseSeconds)},
         programs_.AsFlag()});
  }

  int Run(const Environment& environment) override {
    const std::string name = subject_.OpenProblem(environment.suite, problem_, &file_).name;
    const std::filesystem::path file = file_.value_or("-");
    // A program answers only when it is asked by name, or as one of all.
    Harness& suite = approach_ ? programs_.AddedTo(*subject_.harness, {name}) : *subject_.harness;
    const ProblemInfo& whole = SelectProblem(suite.Describe().catalogue, name);
    const ApproachInfo* approach =
        approach_ && approach_ != "all" ? &SelectApproach(whole, *approach_) : nullptr;
    const ProblemInfo problem = solution_ ? WithOnlySolutions(whole, approach) : whole;
    Progress progress;
    if (file == "-" && isatty(STDIN_FILENO)) progress.Note("Type the input, then Ctrl-D.");
    // The top rung has no use for the size, so a long text is parsed only once.
    const TextInput input =
        approach_ ? ReadInput(suite, problem, file) : TextInput{ReadTextFile(file)};

    if (approach_ == "all") {
      AllAnswers all =
          SolveWithAll(suite, problem, input, seconds_.value_or(kSecondsEachOfAll), progress);
      progress.Clear();
      for (Attempt& attempt : all.attempts) {
        if (solution_ && !attempt.stopped)
          attempt.says = OneLine(all.answered.at(attempt.approach).with_solution, kShownOfSolution);
      }
      std::cout << RenderAttempts(all.attempts, "");
      if (all.faulty) return kFinding;
      return all.answered.empty() ? kJobFailed : kAllWell;
    }
    Response response;
    try {
      response = SolveWith(suite, problem, approach, input, seconds_.value_or(kForever), progress);
    } catch (const InputError& error) {
      throw BadInput(problem, file, error);
    }
    const auto& [attempt, solution] = response;
    if (!solution) {
      std::cerr << "ladder: no answer from " << RenderAttempts({attempt}, "");
      return ExitCodeFor(*attempt.stopped);
    }
    std::cout << (solution_ ? solution->with_solution : solution->answer);
    return kAllWell;
  }

 private:
  std::optional<std::string> problem_;
  std::optional<std::filesystem::path> file_;
  std::optional<std::string> approach_;
  bool solution_ = false;
  std::optional<double> seconds_;
  Subject subject_;
  Programs programs_;
};

}  // namespace

std::unique_ptr<Command> NewSolveCommand() { return std::make_unique<SolveCommand>(); }

}  // namespace ladder::bench
