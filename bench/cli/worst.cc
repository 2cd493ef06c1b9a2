#include "bench/jobs/worst/worst.h"

#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/cli/flags.h"
#include "bench/cli/subject.h"
#include "bench/jobs/selection.h"
#include "bench/process/interrupt.h"
#include "bench/report/text/worst_text.h"
#include "bench/support/errors.h"
#include "bench/support/folder.h"
#include "bench/support/quantities.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

Metric ParseSearchedMetric(const std::string& text) {
  const std::string name = OneOf({"work", "heap", "stack"})(text);
  return name == "work" ? Metric::kWork : name == "heap" ? Metric::kHeap : Metric::kStack;
}

class WorstCommand final : public Command {
 public:
  Help Describe() const override {
    return {"worst", "Search for the inputs that cost an approach the most",
            "worst build-heap --approach naive --shape random --budget 5s"};
  }

  std::vector<Flag> Flags() override {
    return subject_.Around(
        {ProblemOrFileFlag(problem_),
         {"--approach", "A", "The one to search; needed if there are several", Store(approach_)},
         {"--metric", "work|heap|stack", "What to drive up (default: work)",
          Store(options_.metric, ParseSearchedMetric)},
         {"--budget", "TIME", "How long to search (default: 20s; none with --tries)",
          Store(budget_, ParseSeconds)},
         {"--tries", "N", "Stop after so many inputs; with the same seed, it repeats exactly",
          Store(options_.tries, ParseSize)},
         ListFlag("--shape", "S,...", "Start from these alone; the first counts as usual",
                  Append(options_.shapes)),
         {"--max-work", "STEPS", "Sizes climb until one call passes this (default: 2e7)",
          Store(options_.counting.max_work, ParseSize)},
         SeedFlag(options_.counting.seed),
         OutFlag(out_),
         JsonFlag(json_)});
  }

  int Run(const Environment& environment) override {
    constexpr double kUsualSeconds = 20;
    const ProblemInfo& problem = subject_.OpenProblem(environment.suite, problem_);
    const ApproachInfo& approach = ChooseApproach(problem);
    options_.seconds = budget_.value_or(options_.tries ? kForever : kUsualSeconds);
    OutFolder out(out_, {});

    CatchInterrupts();
    Progress progress;
    WorstCase found = worst::FindWorst(*subject_.harness, problem, approach, options_, progress);
    progress.Clear();
    SaveInputs(found, out);
    const WorstInvocation invocation = {ShellWord(environment.program), SearchFlags(),
                                        subject_.ForShell()};
    std::cout << (json_ ? RenderWorstJson(found, invocation) : RenderWorst(found, invocation));
    if (found.interrupted_by != 0) throw Interrupted(found.interrupted_by);
    return found.Fails() ? kFinding : kAllWell;
  }

 private:
  const ApproachInfo& ChooseApproach(const ProblemInfo& problem) const {
    if (!approach_.empty()) return SelectApproach(problem, approach_);
    if (problem.approaches.size() == 1) return problem.approaches[0];
    throw UsageError(
        "--approach is needed. Choose from: " +
        absl::StrJoin(problem.approaches, ", ",
                      [](std::string* out, const ApproachInfo& each) { *out += each.name; }));
  }

  static void SaveInputs(WorstCase& found, OutFolder& out) {
    const std::string search =
        absl::StrCat(found.problem, ".", found.approach, ".", NameOf(found.metric));
    Files files;
    const auto add = [&](const std::string& what, const std::string& text) {
      const std::string name = absl::StrCat(search, ".", what, ".txt");
      files[name] = text;
      return out.path() / name;
    };
    for (WorstInput& input : found.inputs)
      input.file = add(absl::StrCat(input.size[0]), input.text);
    if (found.outlier) found.outlier->file = add("outlier", found.outlier->text);
    for (Finding& finding : found.findings)
      finding.file = add("fault-" + std::string(ReasonName(finding.reason)), finding.input);
    out.Replace(files, search);
  }

  std::string SearchFlags() const {
    std::string flags;
    if (options_.metric != Metric::kWork) flags += " --metric " + NameOf(options_.metric);
    if (!options_.shapes.empty()) flags += " --shape " + absl::StrJoin(options_.shapes, ",");
    if (options_.counting.max_work != VerifyOptions().max_work)
      absl::StrAppend(&flags, " --max-work ", options_.counting.max_work);
    return absl::StrCat(flags, " --seed ", options_.counting.seed);
  }

  std::optional<std::string> problem_;
  std::string approach_;
  worst::WorstOptions options_;
  std::optional<double> budget_;
  Subject subject_;
  std::filesystem::path out_ = "out/worst";
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewWorstCommand() { return std::make_unique<WorstCommand>(); }

}  // namespace ladder::bench
