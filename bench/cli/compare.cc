#include "bench/jobs/compare/compare.h"

#include <iostream>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bench/cli/command.h"
#include "bench/cli/comparing_flags.h"
#include "bench/cli/flags.h"
#include "bench/harness/suite/suite.h"
#include "bench/jobs/compare/match_cases.h"
#include "bench/jobs/compare/open_sides.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/selection.h"
#include "bench/jobs/trees/build_tree.h"
#include "bench/process/interrupt.h"
#include "bench/report/chart/interval_chart.h"
#include "bench/report/document/markdown.h"
#include "bench/report/document/terminal.h"
#include "bench/report/text/comparison.h"
#include "bench/results/catalogue.h"
#include "bench/results/comparison.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"
#include "bench/support/quantities.h"

namespace ladder::bench {
namespace {

class CompareCommand final : public Command {
 public:
  Help Describe() const override {
    return {"compare", "The regression gate: what got slower, faster or hungrier",
            "compare main --filter stone-game-iii"};
  }

  std::vector<Flag> Flags() override {
    std::vector<Flag> flags = flags_.After(
        {{"OLD", "",
          "A git ref, a Google Benchmark program or a results file; or the PROBLEM of --approach",
          Store(names_.before), /*required=*/true},
         {"NEW", "", "The same (default: the working tree)", Store(names_.after)},
         ListFlag("--approach", "A,B", "Compare two approaches of this build instead",
                  Append(approaches_)),
         {"--budget", "TIME", "The most that it may take, builds aside (default: 180s)",
          Store(budget_, ParseSeconds)},
         Switch("--strict", "Exit 1 if any case is unsure, or the outcome is inconclusive",
                flags_.options.strict),
         Switch("--allow-inconclusive", "Exit 0, and not 3, if the outcome is inconclusive",
                allow_inconclusive_),
         {"--allow", "REGEX", "Accept that these cases are slower or hungrier",
          [this](const std::string& text) { flags_.options.allow.emplace_back(text); }}});
    for (Flag& flag : ColumnFlags(names_.columns)) flags.push_back(std::move(flag));
    return flags;
  }

  std::vector<std::string>* PassedArguments() override { return &names_.arguments; }

  int Run(const Environment& /*environment*/) override {
    flags_.RequireOneForm();
    if (allow_inconclusive_ && flags_.options.strict)
      throw UsageError("choose one of --strict and --allow-inconclusive");
    OutFolder out(flags_.out, {"compare.json", "compare.md", "compare.svg"},
                  {names_.before, names_.after.value_or("")});
    Progress progress;
    const Comparison comparison =
        approaches_.empty() ? CompareSides(progress) : CompareApproaches(progress);
    progress.Clear();

    const std::string json = RenderComparisonJson(comparison);
    const Document document = ComparisonDocument(comparison);
    const std::string markdown = AsComment(document, "compare.json");
    out.Replace({{"compare.json", json},
                 {"compare.md", markdown},
                 {"compare.svg", DrawIntervalChart(comparison)}});
    std::cout << (flags_.json ? json : (flags_.markdown ? markdown : ForTerminal(document)))
              << std::flush;

    if (!comparison.ComparedAnything()) throw JobError("no case could be compared");
    if (comparison.Fails()) return kFinding;
    return comparison.Conclude() == Conclusion::kPassed || allow_inconclusive_ ? kAllWell
                                                                               : kJobFailed;
  }

 private:
  Comparison Judge(const ComparedSide& before, const ComparedSide& after,
                   const std::vector<Match>& matches, const Deadline& budget,
                   Progress& progress) const {
    if (matches.empty())
      throw JobError(flags_.choice.filter ? "no case matches --filter" : "the sides have no cases");
    CatchInterrupts();
    return Compare(before, after, matches, flags_.options, budget, progress);
  }

  Comparison CompareSides(Progress& progress) const {
    const auto [before, after] =
        OpenSides(names_, flags_.BuildRecipe(), flags_.Settings(), progress);
    const Deadline budget(budget_);
    const WaitLimit waits(budget);
    return Judge(before, after, MatchCases(before, after, flags_.choice), budget, progress);
  }

  Comparison CompareApproaches(Progress& progress) const {
    if (approaches_.size() != 2 || names_.after || !names_.arguments.empty() ||
        !names_.columns.empty())
      throw UsageError("write it as: compare --approach A,B PROBLEM");
    const Deadline budget(budget_);
    const WaitLimit waits(budget);
    const auto suite = std::make_shared<Suite>(ThisExecutable());
    suite->UseVectorTarget(flags_.vector_target);
    const ProblemInfo& problem = SelectProblem(suite->Describe().catalogue, names_.before);
    const ApproachInfo& a = SelectApproach(problem, approaches_[0]);
    const ApproachInfo& b = SelectApproach(problem, approaches_[1]);
    return Judge({a.name, suite}, {b.name, suite}, MatchApproaches(problem, a, b, flags_.choice),
                 budget, progress);
  }

  SideNames names_;
  std::vector<std::string> approaches_;
  double budget_ = 180;
  bool allow_inconclusive_ = false;
  ComparingFlags flags_;
};

}  // namespace

std::unique_ptr<Command> NewCompareCommand() { return std::make_unique<CompareCommand>(); }

}  // namespace ladder::bench
