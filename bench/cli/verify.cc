#include "bench/jobs/verify/verify.h"

#include <algorithm>
#include <iostream>

#include "bench/cli/bounds.h"
#include "bench/cli/flags.h"
#include "bench/cli/programs.h"
#include "bench/cli/subject.h"
#include "bench/jobs/selection.h"
#include "bench/jobs/verify/verify_programs.h"
#include "bench/report/text/verdict_text.h"
#include "bench/support/errors.h"
#include "bench/support/quantities.h"

namespace ladder::bench {
namespace {

class VerifyCommand final : public Command {
 public:
  Help Describe() const override {
    return {"verify", "Hold each claim against counted work, heap and stack",
            "verify build-heap --strict"};
  }

  std::vector<Flag> Flags() override {
    const std::vector<Flag> of_programs =
        Joined(Joined({programs_.AsFlag()}, bounds_.Flags()), programs_.ProblemFlags());
    return subject_.Around(Joined(
        {ProblemsFlag(selection_.problems),
         ListFlag("--approach", "A,...", "Only these approaches", Append(selection_.approaches)),
         ListFlag("--shape", "S,...", "Only these shapes", Append(selection_.shapes)),
         {"--max-work", "STEPS", "Sizes climb until one call passes this (default: 2e7)",
          Store(options_.max_work, ParseSize)},
         Switch("--strict", "Fail where the range cannot tell, too", strict_),
         SeedFlag(options_.seed),
         JsonFlag(json_)},
        of_programs));
  }

  int Run(const Environment& environment) override {
    Progress progress;
    const std::vector<ClaimVerdict> checks = programs_.Names().empty()
                                                 ? OfApproaches(environment.suite, progress)
                                                 : OfPrograms(environment.suite, progress);
    progress.Clear();
    std::cout << (json_ ? RenderVerdictsJson(checks) : RenderVerdicts(checks));
    const auto passes = [&](const ClaimVerdict& check) { return check.Holds().value_or(!strict_); };
    return std::ranges::all_of(checks, passes) ? kAllWell : kFinding;
  }

 private:
  std::vector<ClaimVerdict> OfApproaches(Suite& own, Progress& progress) {
    if (bounds_.HasAny() || programs_.HasGenerator())
      throw UsageError(
          "--time, --heap and --generator go with a --program. An approach has its claims in its "
          "source");
    Harness& suite = subject_.OpenSuite(own, selection_.problems);
    if (selection_.shapes.empty()) selection_.shapes = {"all"};
    return Verify(suite, SelectSeries(suite.Describe().catalogue, selection_), options_, progress);
  }

  std::vector<ClaimVerdict> OfPrograms(Suite& own, Progress& progress) {
    if (!bounds_.HasAny()) throw UsageError("give the --program a claim, such as --time 'n log n'");
    if (!selection_.approaches.empty())
      throw UsageError("leave out --approach: only the programs are verified");
    const bool is_generated = programs_.HasGenerator();
    if (is_generated) programs_.AsProblem(selection_.problems, /*alone=*/true);
    if (!is_generated)
      programs_.AddedTo(subject_.OpenSuite(own, selection_.problems), selection_.problems);
    Harness& harness =
        is_generated ? programs_.Untimed(programs_.LeastSize(Deadline())) : *subject_.harness;
    ProblemInfo problem = *SelectProblems(harness.Describe().catalogue, selection_.problems).at(0);
    if (!selection_.shapes.empty()) {
      const std::vector<SeriesPlan> chosen = SelectSeries(harness.Describe().catalogue, selection_);
      std::erase_if(problem.shapes, [&](const ShapeInfo& shape) {
        return std::ranges::count(chosen, shape.name, &SeriesPlan::shape) == 0;
      });
    }
    Assignment assignment(harness, problem, is_generated ? &programs_.commands() : nullptr,
                          bounds_.For(problem, options_.seed));
    return VerifyPrograms(assignment, programs_.commands(), progress);
  }

  Programs programs_;
  Bounds bounds_;
  Selection selection_;
  VerifyOptions options_;
  Subject subject_;
  bool strict_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewVerifyCommand() { return std::make_unique<VerifyCommand>(); }

}  // namespace ladder::bench
