#include "bench/cli/comparing_flags.h"

#include <string>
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
      {"--threshold", "PERCENT",
       "The least change that matters (default: 2%; 0.5% for instructions)",
       Store(options.threshold, ParsePercent)},
      {"--build", "COMMAND",
       "How to build a ref, run by sh at its root (default: the release preset)", Store(build)},
      {"--binary", "PATH", "The program that the build makes, from the same root", Store(binary)},
      PinFlag(options.pinned_cpu),
      VectorTargetFlag(vector_target),
      SeedFlag(options.seed),
      OutFlag(out),
      JsonFlag(json),
      Switch("--markdown", "Print Markdown, for a pull request or the summary of a job", markdown)};
  own.insert(own.end(), shared.begin(), shared.end());
  return own;
}

Recipe ComparingFlags::BuildRecipe() const {
  if (build && !binary)
    throw UsageError("--build needs --binary, to name the program that it makes");
  if (binary && binary->is_absolute())
    throw UsageError(
        "--binary is a path from the root of each side's tree, so it cannot start with /");
  Recipe recipe = PresetRecipe(binary.value_or(ThisExecutable()).filename());
  recipe.command = build.value_or(recipe.command);
  recipe.binary = binary.value_or(recipe.binary);

  return recipe;
}

void ComparingFlags::RequireOneForm() const {
  if (json && markdown)
    throw UsageError("choose one of --json and --markdown; both are written to --out");
}

}  // namespace ladder::bench
