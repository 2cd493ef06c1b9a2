#include "bench/jobs/explain.h"

#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/cli/subject.h"
#include "bench/harness/suite/suite.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/read_input.h"
#include "bench/jobs/selection.h"
#include "bench/report/trace/trace_text.h"
#include "bench/results/catalogue.h"
#include "bench/results/trace.h"
#include "bench/support/errors.h"
#include "bench/support/folder.h"
#include "bench/support/quantities.h"

namespace ladder::bench {
namespace {

int ParseShown(const std::string& text) {
  constexpr int kMostShown = 2000;
  const std::int64_t count = ParseCount(text, 1);
  if (count > kMostShown) throw UsageError("the most is " + std::to_string(kMostShown));
  return static_cast<int>(count);
}

class ExplainCommand final : public Command {
 public:
  Help Describe() const override {
    return {"explain", "Show the calls or the table of an approach on a small input",
            "explain stone-game-iii --approach naive,memoized"};
  }

  std::vector<Flag> Flags() override {
    return Joined(
        subject_.SourceFlags(),
        {ProblemOrFileFlag(problem_),
         {"FILE", "", "The input, or - for standard input (default: the problem's example)",
          Store(file_)},
         ListFlag("--approach", "A,...", "Whose work to show (default: the lowest rung's)",
                  Append(approaches_)),
         {"--show", "N", "The most calls or cells in the picture (default: 150)",
          Store(options_.shown, ParseShown)},
         {"--time-limit", "TIME", "For each approach (default: 60s)",
          Store(options_.seconds, ParseSeconds)},
         {"--format", "svg|png|pdf", "Of the picture of each approach, for slides (default: svg)",
          Store(format_, OneOf({"svg", "png", "pdf"}))},
         OutFlag(out_),
         JsonFlag(json_)});
  }

  int Run(const Environment& environment) override {
    if (subject_.order.compilers.size() > 1)
      throw UsageError("the steps are the same under any compiler, so give one --compiler");
    const ProblemInfo& problem = subject_.OpenProblem(environment.suite, problem_, &file_);
    auto& suite = dynamic_cast<Suite&>(*subject_.harness);
    if (problem.approaches.empty()) throw JobError(problem.name + " has no approaches");
    if (approaches_.empty()) approaches_ = {problem.approaches.front().name};
    if (json_ && approaches_.size() > 1) throw UsageError("--json takes one approach");
    for (const std::string& name : approaches_) SelectApproach(problem, name);
    const TextInput input =
        file_ ? ReadInput(suite, problem, *file_) : ReadExample(*suite.OpenText({}), problem);
    if (input.count != 1)
      throw UsageError(absl::StrCat("that is ", input.count, " inputs, and explain takes one"));
    OutFolder out(out_, {"explain.html"});

    Progress progress;
    const std::vector<Trace> traces =
        TraceEach(suite, problem, approaches_, input, options_, progress);
    const StateColors colors = ColorRepeats(traces);
    PublishTraces(problem, traces, colors, format_, out, progress);
    const bool in_color = isatty(STDOUT_FILENO) && std::getenv("NO_COLOR") == nullptr;
    for (const Trace& trace : traces) {
      if (&trace != traces.data()) std::cout << '\n';
      std::cout << (json_ ? RenderTraceJson(trace)
                          : RenderTraceText(trace, in_color ? &colors : nullptr))
                << std::flush;
    }
    progress.Note("Open " + (out_ / "explain.html").string());
    return kAllWell;
  }

 private:
  Subject subject_;
  std::optional<std::string> problem_;
  std::optional<std::filesystem::path> file_;
  std::vector<std::string> approaches_;
  TraceOptions options_;
  std::optional<std::string> format_;
  std::filesystem::path out_ = "out";
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewExplainCommand() { return std::make_unique<ExplainCommand>(); }

}  // namespace ladder::bench
