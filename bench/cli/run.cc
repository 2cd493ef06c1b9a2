#include "bench/jobs/run.h"

#include <algorithm>
#include <iostream>

#include "bench/cli/flags.h"
#include "bench/jobs/publish.h"
#include "bench/process/interrupt.h"
#include "bench/report/findings.h"
#include "bench/report/table.h"
#include "bench/results/file.h"
#include "bench/support/files.h"
#include "bench/support/quantities.h"

namespace ladder::bench {
namespace {

constexpr double kQuickSeconds = 15;
constexpr int kMaxRepetitions = 10'000;

int ParseRepetitions(const std::string& text) {
  const std::int64_t count = ParseCount(text, 1);
  if (count > kMaxRepetitions) throw UsageError("the most is " + std::to_string(kMaxRepetitions));
  return static_cast<int>(count);
}

class RunCommand final : public Command {
 public:
  Help Describe() const override {
    return {"run", "Check, measure, and write a table, charts and a page",
            "run stone-game-iii --shape all --budget 1m"};
  }

  std::vector<Flag> Flags() override {
    MemoryLimits& limits = options_.launch.limits;

    return {
        ProblemsFlag(options_.selection.problems),
        ListFlag("--approach", "A,...", "Only these approaches",
                 Append(options_.selection.approaches)),
        ListFlag("--shape", "S,...|all", "These shapes (default: each problem's first)",
                 Append(options_.selection.shapes)),
        SizesFlag(options_.sizes, "These sizes (default: climb until a limit is met)"),
        {"--input", "FILE", "Race one problem's approaches on this input", Store(options_.input)},
        {"--budget", "TIME", "The most that the command may take (default: 180s)",
         Store(budget_, ParseSeconds)},
        Switch("--quick", "A first look: a budget of 15s", quick_),
        {"--repetitions", "N", "Samples of each case (default: 5, or 3 on a short budget)",
         Store(options_.repetitions, ParseRepetitions)},
        {"--time-limit", "TIME", "For one call (default: 1s, or less on a short budget)",
         Store(options_.call_seconds, ParseSeconds)},
        {"--memory-limit", "BYTES", "For one case, its inputs included (default: 1GiB)",
         Store(limits.memory_bytes, ParseBytes)},
        {"--stack-limit", "BYTES", "For one call (default: 256MiB)",
         Store(limits.stack_bytes, ParseBytes)},
        {"--max-size", "N", "Where a climb ends if it meets no limit (default: 1e7)",
         Store(options_.max_size, ParseSize)},
        PinFlag(options_.launch.pinned_cpu),
        SeedFlag(options_.seed),
        OutFlag(out_),
        JsonFlag(json_)};
  }

  int Run(const Environment& environment) override {
    Validate(environment.suite.Describe().catalogue);
    options_.budget_seconds = budget_.value_or(quick_ ? kQuickSeconds : options_.budget_seconds);
    PrepareFolder(out_);
    CatchInterrupts();

    Progress progress;
    const RunOutcome outcome = CheckAndMeasure(environment.suite, options_, progress);
    const Results& results = outcome.results;
    progress.Clear();
    // Saved before anything is printed, since a closed pipe ends the process. A run that measured
    // nothing leaves earlier results alone.
    if (!results.measurements.empty()) {
      WriteFile(out_ / "results.json", WriteResults(results));
      Publish(results, out_, progress);
    }

    for (const CheckReport& check : outcome.checks) {
      (json_ ? std::cerr : std::cout) << RenderFindings(
          check, {environment.program, "--seed " + std::to_string(options_.seed)});
    }
    std::cout << (json_ ? WriteResults(results) : RenderTable(results)) << std::flush;
    if (!results.measurements.empty()) progress.Note("Open " + (out_ / "index.html").string());

    if (outcome.interrupted_by != 0) throw Interrupted(outcome.interrupted_by);
    if (std::ranges::any_of(results.stops, IsFault, &Stop::reason)) return kFinding;
    if (results.measurements.empty())
      throw JobError("nothing could be measured within the budget and the limits");
    return kAllWell;
  }

 private:
  void Validate(const Catalogue& catalogue) const {
    constexpr std::int64_t kLeastStack = 64 << 10;
    if (options_.launch.limits.stack_bytes < kLeastStack)
      throw UsageError("--stack-limit: the least is 64KiB");
    if (!options_.input) return;
    if (SelectProblems(catalogue, options_.selection.problems).size() != 1)
      throw UsageError("--input needs the name of one problem");
    if (!options_.sizes.empty() || !options_.selection.shapes.empty())
      throw UsageError("--input takes the place of --sizes and --shape");
  }

  RunOptions options_;
  std::optional<double> budget_;
  bool quick_ = false;
  std::filesystem::path out_ = "out";
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewRunCommand() { return std::make_unique<RunCommand>(); }

}  // namespace ladder::bench
