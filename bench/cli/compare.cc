#include "bench/jobs/compare/compare.h"

#include <cstdint>
#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/jobs/compare/match_cases.h"
#include "bench/jobs/compare/open_sides.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/selection.h"
#include "bench/jobs/trees/build_tree.h"
#include "bench/process/interrupt.h"
#include "bench/process/sides/suite_side.h"
#include "bench/report/chart/interval_chart.h"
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

Metric DecidingMetric(const std::string& name) {
  for (const Metric metric : {Metric::kTime, Metric::kWork, Metric::kInstructions}) {
    if (NameOf(metric) == name) return metric;
  }
  throw UsageError("choose time, work or instructions, not \"" + name + '"');
}

class CompareCommand final : public Command {
 public:
  Help Describe() const override {
    return {"compare", "The regression gate: what got slower, faster or hungrier",
            "compare main --filter stone-game-iii"};
  }

  std::vector<Flag> Flags() override {
    return {
        {"OLD", "",
         "A git ref, a Google Benchmark program or a results file; or the PROBLEM of --approach",
         Store(names_.before), /*required=*/true},
        {"NEW", "", "The same (default: the working tree)", Store(names_.after)},
        ListFlag("--approach", "A,B", "Compare two approaches of this build instead",
                 Append(approaches_)),
        {"--filter", "REGEX", "Only the cases whose names match",
         [this](const std::string& text) { choice_.filter.emplace(text); }},
        SizesFlag(choice_.sizes, "These sizes of a suite's cases (default: a few telling ones)"),
        {"--metric", "time|work|instructions",
         "What decides. Counts have no noise: work is a suite's, and instructions need valgrind "
         "(default: time)",
         Store(options_.metric, DecidingMetric)},
        {"--threshold", "PERCENT",
         "The least change that matters (default: 2%; 0.5% for instructions)",
         Store(options_.threshold, ParsePercent)},
        {"--budget", "TIME", "The most that it may take, builds aside (default: 180s)",
         Store(budget_, ParseSeconds)},
        Switch("--strict", "Exit 1 if any case is unsure, or the outcome is inconclusive",
               options_.strict),
        {"--allow", "REGEX", "Accept that these cases are slower or hungrier",
         [this](const std::string& text) { options_.allow.emplace_back(text); }},
        {"--build", "COMMAND",
         "How to build a ref, run by sh at its root (default: the release preset)", Store(build_)},
        {"--binary", "PATH", "The program that the build makes, from the same root",
         Store(binary_)},
        PinFlag(options_.pinned_cpu),
        VectorTargetFlag(vector_target_),
        SeedFlag(seed_),
        OutFlag(out_),
        JsonFlag(json_),
        Switch("--markdown", "Print Markdown, for a pull request", markdown_)};
  }

  std::vector<std::string>* PassedArguments() override { return &names_.arguments; }

  int Run(const Environment& /*environment*/) override {
    if (json_ && markdown_)
      throw UsageError("choose one of --json and --markdown; both are written to --out");
    PrepareFolder(out_);
    CatchInterrupts();
    Progress progress;
    const Comparison comparison =
        approaches_.empty() ? CompareSides(progress) : CompareApproaches(progress);
    progress.Clear();

    const std::string json = RenderComparisonJson(comparison);
    const std::string markdown = RenderComparisonMarkdown(comparison);
    const Files files = {{"compare.json", json},
                         {"compare.md", markdown},
                         {"compare.svg", DrawIntervalChart(comparison)}};
    ReplaceFiles(out_, "compare", files);
    std::cout << (json_ ? json : (markdown_ ? markdown : RenderComparisonTable(comparison)))
              << std::flush;

    if (!comparison.ComparedAnything()) throw JobError("no case could be compared");
    return comparison.Fails() ? kFinding : kAllWell;
  }

 private:
  SuiteSettings Settings() const {
    return {seed_, options_.metric != Metric::kWork, vector_target_};
  }

  Comparison Judge(const LabelledSide& before, const LabelledSide& after,
                   const std::vector<Match>& matches, const Deadline& budget,
                   Progress& progress) const {
    if (matches.empty())
      throw JobError(choice_.filter ? "no case matches --filter" : "the sides have no cases");
    return Compare(before, after, matches, options_, budget, progress);
  }

  Comparison CompareSides(Progress& progress) const {
    if (build_ && !binary_)
      throw UsageError("--build needs --binary, to name the program that it makes");
    if (binary_ && binary_->is_absolute())
      throw UsageError(
          "--binary is a path from the root of each side's tree, so it cannot start with /");
    Recipe recipe = PresetRecipe(binary_.value_or(ThisExecutable()).filename());
    recipe.command = build_.value_or(recipe.command);
    recipe.binary = binary_.value_or(recipe.binary);

    const auto [before, after] = OpenSides(names_, recipe, Settings(), progress);
    const Deadline budget(budget_);
    return Judge(before, after, MatchCases(*before.side, *after.side, choice_), budget, progress);
  }

  Comparison CompareApproaches(Progress& progress) const {
    if (approaches_.size() != 2 || names_.after || !names_.arguments.empty())
      throw UsageError("write it as: compare --approach A,B PROBLEM");
    const Deadline budget(budget_);
    const auto side = std::make_shared<SuiteSide>(ThisExecutable(), Settings());
    const ProblemInfo& problem = SelectProblem(*side->catalogue(), names_.before);
    const ApproachInfo& a = SelectApproach(problem, approaches_[0]);
    const ApproachInfo& b = SelectApproach(problem, approaches_[1]);
    return Judge({a.name, side}, {b.name, side}, MatchApproaches(problem, a, b, choice_), budget,
                 progress);
  }

  SideNames names_;
  std::vector<std::string> approaches_;
  CaseChoice choice_;
  CompareOptions options_;
  double budget_ = 180;
  std::optional<std::string> build_;
  std::optional<std::filesystem::path> binary_;
  std::string vector_target_;
  std::uint64_t seed_ = 1;
  std::filesystem::path out_ = "out";
  bool json_ = false;
  bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> NewCompareCommand() { return std::make_unique<CompareCommand>(); }

}  // namespace ladder::bench
