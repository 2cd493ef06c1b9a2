#include "bench/cli/comparing_flags.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "bench/cli/flags.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quantities.h"

namespace ladder::bench {
namespace {

Metric DecidingMetric(const std::string& name) {
  for (const Metric metric : {Metric::kTime, Metric::kWork, Metric::kInstructions}) {
    if (NameOf(metric) == name) return metric;
  }
  throw UsageError("choose time, work or instructions, not \"" + name + '"');
}

void TakeThreshold(const std::string& text, CompareOptions& options) {
  const std::size_t start = text.rfind('=') + 1;
  const double threshold = ParsePercent(text.substr(start));
  if (start == 0) {
    options.threshold = threshold;
  } else {
    options.own_thresholds.emplace_back(text.substr(0, start - 1), threshold);
  }
}

}  // namespace

std::vector<Flag> ComparingFlags::After(std::vector<Flag> own) {
  const std::vector<Flag> shared = {
      {"--filter", "REGEX", "Only the cases whose names match",
       [this](const std::string& text) { choice.filter.emplace(text); }},
      SizesFlag(choice.sizes, "These sizes of a suite's cases (default: a few telling ones)"),
      {"--metric", "time|work|instructions",
       "What decides. Counts have no noise: work is a suite's, and instructions need valgrind "
       "(default: time)",
       Store(options.metric, DecidingMetric)},
      RepeatedFlag(
          "--threshold", "[REGEX=]PERCENT",
          "The least change that matters, in all cases or those that match (default: 2%; 0.5% "
          "for instructions)",
          [this](const std::string& text) { TakeThreshold(text, options); }),
      RepeatedFlag("--command", "COMMAND", "Time this as a whole, run by sh in each side's folder",
                   Append(commands.timed)),
      {"--timings", "COMMAND",
       "Run this likewise, and pair the timings that it prints or writes to {out}",
       Store(commands.timings)},
      PrepareFlag(commands.prepare),
      {"--time-limit", "TIME",
       "For one run of a command (default: 30 times what the old side takes)",
       Store(commands.seconds, ParseSeconds)},
      {"--build", "COMMAND",
       "How to build a ref, run by sh at its root (default: the release preset; nothing, for a "
       "command)",
       Store(build)},
      {"--binary", "PATH", "The program that the build makes, from the same root", Store(binary)},
      PinFlag(options.pinned_cpu),
      VectorTargetFlag(vector_target),
      SeedFlag(options.seed),
      OutFlag(out),
      JsonFlag(json),
      Switch("--markdown", "Print Markdown, for a pull request or the summary of a job", markdown)};
  return Joined(Joined(std::move(own), shared), ColumnFlags(columns));
}

Recipe ComparingFlags::BuildRecipe() const {
  if (!commands.empty()) return {build.value_or(""), ""};
  if (build && !binary)
    throw UsageError("--build needs --binary, to name the program that it makes, or a --command");
  if (binary && binary->is_absolute())
    throw UsageError(
        "--binary is a path from the root of each side's tree, so it cannot start with /");
  Recipe recipe = PresetRecipe(binary.value_or(ThisExecutable()).filename());
  recipe.command = build.value_or(recipe.command);
  recipe.is_preset = !build;
  recipe.binary = binary.value_or(recipe.binary);

  return recipe;
}

SideSettings ComparingFlags::Settings(double budget,
                                      const std::vector<std::string>& arguments) const {
  if (commands.empty() && (!commands.prepare.empty() || commands.seconds != kForever))
    throw UsageError("--prepare and --time-limit go with --command or --timings");
  if (!commands.timed.empty() && !commands.timings.empty())
    throw UsageError("choose one of --command and --timings");
  if (!commands.empty() &&
      (binary || !arguments.empty() || !vector_target.empty() || options.metric == Metric::kWork))
    throw UsageError(
        "--binary, --vector-target, --metric work and arguments after -- are not for a command");
  SideSettings settings = {options.metric != Metric::kWork, vector_target, commands, columns};
  settings.commands.seconds = std::min(commands.seconds, budget);
  settings.commands.pinned_cpu = options.pinned_cpu;
  return settings;
}

void ComparingFlags::RequireOneForm() const {
  if (json && markdown)
    throw UsageError("choose one of --json and --markdown; both are written to --out");
}

}  // namespace ladder::bench
