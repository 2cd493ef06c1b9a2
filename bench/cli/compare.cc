#include "bench/jobs/compare/compare.h"

#include <iostream>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/match.h>

#include "bench/cli/command.h"
#include "bench/cli/comparing_flags.h"
#include "bench/cli/flags.h"
#include "bench/cli/subject.h"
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
#include "bench/report/text/junit.h"
#include "bench/results/catalogue.h"
#include "bench/results/comparison.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"
#include "bench/support/privacy.h"
#include "bench/support/quantities.h"
#include "bench/support/quoting.h"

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
          "A git ref, a folder, a Google Benchmark program or a results file; or for --approach, a "
          "PROBLEM or a FILE.cc",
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
         {"--junit", "FILE", "Also write the verdicts there, as JUnit's XML", Store(junit_)},
         {"--allow", "REGEX", "Accept that these cases are slower or hungrier",
          [this](const std::string& text) { flags_.options.allow.emplace_back(text); }}});
    return Joined(
        flags,
        {subject_.CompilerFlag(),
         PassedFlag("Any arguments after -- go to the programs, or with --approach to the compiler",
                    names_.arguments)});
  }

  int Run(const Environment& environment) override {
    flags_.RequireOneForm();
    if (allow_inconclusive_ && flags_.options.strict)
      throw UsageError("choose one of --strict and --allow-inconclusive");
    OutFolder out(flags_.out, {"compare.json", "compare.md", "compare.svg"},
                  {names_.before, names_.after.value_or("")});
    if (junit_ && junit_->has_parent_path()) PrepareFolder(junit_->parent_path());
    Progress progress;
    Comparison comparison = approaches_.empty() ? CompareSides(progress)
                                                : CompareApproaches(environment.suite, progress);
    progress.Clear();
    // What a command has said may be private, and reports are published.
    std::set<std::string> told;
    for (Change& change : comparison.changes) {
      if (!absl::StrContains(change.detail, kQuotesErrors) &&
          !absl::StrContains(change.detail, kQuotesOutput))
        continue;
      if (told.insert(change.detail).second)
        progress.Note(OneLine(change.name + ": " + change.detail, 1000));
      change.detail = PublicDetail(change.detail);
    }
    if (junit_) WriteFile(*junit_, RenderJunit(comparison, allow_inconclusive_));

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
    if (subject_.HasSources() || IsSourceFile(names_.before) ||
        IsSourceFile(names_.after.value_or("")))
      throw UsageError(
          "source files and --compiler go with --approach: compare --approach A,B FILE.cc");
    const auto [before, after] = OpenSides(names_, flags_.BuildRecipe(),
                                           flags_.Settings(budget_, names_.arguments), progress);
    const Deadline budget(budget_);
    const WaitLimit waits(budget);
    return Judge(before, after, MatchCases(before, after, flags_.choice), budget, progress);
  }

  Comparison CompareApproaches(Suite& own, Progress& progress) {
    std::optional<std::string> problem_name;
    bool is_well_formed = flags_.columns.empty() && flags_.commands.empty();
    for (const std::optional<std::string>& name : {std::optional(names_.before), names_.after}) {
      if (name && IsSourceFile(*name)) {
        subject_.order.files.push_back(*name);
      } else if (name) {
        is_well_formed &= !std::exchange(problem_name, name);
      }
    }
    const auto refuse = [] {
      return UsageError(
          "write it as: compare --approach A,B PROBLEM, or with one approach and two of "
          "--compiler");
    };
    if (!is_well_formed || approaches_.size() > 2) throw refuse();
    subject_.order.flags = names_.arguments;
    subject_.vector_target = flags_.vector_target;
    Harness& harness =
        subject_.Open(own, problem_name ? std::vector{*problem_name} : std::vector<std::string>());

    const Deadline budget(budget_);
    const WaitLimit waits(budget);
    const std::shared_ptr<Harness> shared(&harness, [](Harness* /*borrowed*/) {});
    const Description& description = harness.Describe();
    if (description.catalogue.empty()) {
      const std::vector<std::string> pair = SelectFamilies(description.names, approaches_);
      if (pair.size() != 2) throw refuse();
      return Judge({pair[0], shared}, {pair[1], shared},
                   MatchFamilies(description.names, pair[0], pair[1], flags_.choice), budget,
                   progress);
    }
    const ProblemInfo& problem = subject_.OnlyProblem(problem_name);
    const std::vector<const ApproachInfo*> pair = SelectApproaches(problem, approaches_);
    if (pair.size() != 2) throw refuse();
    return Judge({pair[0]->name, shared}, {pair[1]->name, shared},
                 MatchApproaches(problem, *pair[0], *pair[1], flags_.choice), budget, progress);
  }

  Subject subject_;
  SideNames names_;
  std::vector<std::string> approaches_;
  std::optional<std::filesystem::path> junit_;
  double budget_ = 180;
  bool allow_inconclusive_ = false;
  ComparingFlags flags_;
};

}  // namespace

std::unique_ptr<Command> NewCompareCommand() { return std::make_unique<CompareCommand>(); }

}  // namespace ladder::bench
