#include "bench/jobs/run/run.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <random>
#include <set>
#include <string>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "bench/jobs/check/check.h"
#include "bench/jobs/read_input.h"
#include "bench/jobs/run/plan_cases.h"
#include "bench/jobs/run/resume.h"
#include "bench/jobs/run/sweep.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/process/interrupt.h"
#include "bench/results/catalogue.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"
#include "bench/support/size_grid.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr double kShareForChecking = 0.06;
// Each input of a generator costs several processes.
constexpr double kShareForPrograms = 0.2;
constexpr double kMostSecondsForPrograms = 10;

constexpr double kShareKeptBack = 0.03;
constexpr double kSecondsPerChart = 0.1;
// Of the time that a series has: a call that takes longer is dear.
constexpr double kDearShare = 0.02;
// A series with less time than this gets fewer sizes.
constexpr double kAmpleSecondsPerSeries = 1.5;

Context NewContext(const Platform& platform, const RunOptions& options) {
  std::vector<double> load(3);
  load.resize(std::max(0, getloadavg(load.data(), 3)));
  std::random_device entropy;
  return {.run_id = absl::StrFormat("%08x%08x", entropy(), entropy()),
          .date = DateNow(),
          .platform = platform,
          .seed = options.seed,
          .named_sizes = options.sizes,
          .load_avg = load,
          .pinned_cpu = options.launch.pinned_cpu};
}

void UseOwnInput(Harness& harness, const std::filesystem::path& path,
                 std::vector<SeriesPlan>& plans) {
  const auto input =
      std::make_shared<const TextInput>(ReadInput(harness, *plans.front().problem, path));
  if (input->count != 1) {
    throw UsageError(
        absl::StrCat(path.string(), " holds ", input->count, " inputs, and --input takes one"));
  }
  for (SeriesPlan& plan : plans) {
    plan.shape = path == "-" ? "stdin" : path.stem().string();
    plan.cases = {{input->size}};
    plan.cases[0].at.resize(plan.problem->ParametersOn(plan.shape));
    plan.input = input;
  }
}

SweepSettings SettingsFor(const std::vector<SeriesPlan>& plans, const RunOptions& options) {
  SweepSettings settings{.seed = options.seed,
                         .dear_seconds = kDearShare * options.budget_seconds / plans.size(),
                         .sizes_are_named = options.input || !options.sizes.empty(),
                         .launch = options.launch,
                         .journal = options.journal,
                         .order_seed = options.order_seed,
                         .gauge = options.gauge};
  settings.launch.launches_per_exec = kManyLaunches;
  if (options.repetitions) {
    settings.repetitions = *options.repetitions;
    settings.most_rounds = 4 * settings.repetitions;
    settings.least_sampling_seconds = 0;
  }
  double cases = 0;
  for (const SeriesPlan& plan : plans) cases += plan.cases.size();

  const double per_case =
      options.budget_seconds / (settings.sizes_are_named ? cases : plans.size());
  const double affordable = per_case / (settings.repetitions + 5);
  settings.call_seconds = options.call_seconds.value_or(
      settings.sizes_are_named ? std::max(1.0, affordable)
                               : std::clamp(4.5 * affordable, 0.05, 1.0));
  if (settings.sizes_are_named) settings.dear_seconds = kForever;
  return settings;
}

// Takes the approaches that failed out of `plans`, and records why. Returns them, for every shape
// that is left. One that was not chosen is only a witness, so its fault is noted and no finding.
std::vector<CaseId> DropFailed(CheckReport& check, std::vector<SeriesPlan>& plans, Results& results,
                               Progress& progress) {
  std::set<std::string> shapes;
  for (const SeriesPlan& plan : plans) {
    if (plan.problem->name == check.problem) shapes.insert(plan.shape);
  }
  std::vector<CaseId> dropped;
  std::erase_if(check.findings, [&](const Finding& finding) {
    bool is_chosen = false;
    for (const std::string& suspect : finding.suspects) {
      for (const std::string& shape : shapes) {
        dropped.push_back({check.problem, suspect, shape, {0}});
        const SeriesId id = dropped.back().series();
        if (std::erase_if(plans, [&](const SeriesPlan& plan) { return plan.id() == id; }) == 0)
          continue;
        is_chosen = true;
        Series& series = results.SeriesOf(id);
        Arguments size = finding.size;
        size.resize(series.parameters.size());
        series.stops.push_back(
            {size, finding.reason == StopReason::kWrong ? StopReason::kWrong : StopReason::kCrash,
             "failed the cross-check: " + finding.summary});
      }
    }
    if (!is_chosen)
      progress.Note(NoteOnWitness({check.problem, *finding.suspects.begin()}, finding.summary));
    return !is_chosen;
  });
  return dropped;
}

}  // namespace

RunOutcome CheckAndMeasure(Harness& harness, const RunOptions& options, Progress& progress) {
  const Deadline budget(options.budget_seconds);
  const Description& description = harness.Describe();
  Selection selection = options.selection;
  const auto has_several = [](const Arguments& size) { return size.size() > 1; };
  selection.adds_several =
      options.sizes.empty() ? !options.input : std::ranges::any_of(options.sizes, has_several);
  std::vector<SeriesPlan> plans = SelectSeries(description.catalogue, selection);
  const bool ample = options.budget_seconds / plans.size() >= kAmpleSecondsPerSeries;
  if (options.input) {
    UseOwnInput(harness, *options.input, plans);
  } else if (!options.sizes.empty()) {
    UseNamedSizes(options.sizes, plans);
  } else {
    for (SeriesPlan& plan : plans)
      plan.cases = CasesToClimb(plan, ample ? Density::kFull : Density::kSparse, options.max_size);
  }
  const SweepSettings settings = SettingsFor(plans, options);

  RunOutcome outcome;
  Results& results = outcome.results;
  results.context = NewContext(description.platform, options);
  for (const SeriesPlan& plan : plans) {
    if (!FindNamed(results.catalogue, plan.problem->name))
      results.catalogue.push_back(*plan.problem);
  }
  const RunIdentity identity = IdentityOf(plans, options.built);
  const Results so_far =
      options.unfinished ? CarryOver(*options.unfinished, results, identity, plans) : results;
  results.context = so_far.context;
  results.context.named_sizes = options.sizes;
  if (const auto aside = options.journal && !options.unfinished ? options.journal->SetEarlierAside()
                                                                : std::nullopt) {
    progress.Note("An unfinished run is set aside. `run --resume --out " +
                  ShellWord(aside->string()) + "` goes on with it.");
  }
  if (options.journal) options.journal->Begin(so_far, identity);
  if (options.unfinished)
    progress.Note("Going on from " + Counted(so_far.CountPoints(), "case") + ".");

  progress.Note(absl::StrCat("Checking ", Counted(std::ssize(results.catalogue), "problem"),
                             ", then measuring ", Counted(std::ssize(plans), "series", "series"),
                             " within ", FormatSeconds(options.budget_seconds), "."));
  std::vector<CaseId> distrusted;
  for (const ProblemInfo& problem : results.catalogue) {
    const double seconds = kShareForChecking * options.budget_seconds / results.catalogue.size();
    CheckOptions check{.seed = options.seed,
                       .small_inputs = ample ? 300U : 60U,
                       .random_inputs = ample ? 100 : 20,
                       .large_inputs = false,  // Each measured case is checked too.
                       .call_seconds = std::clamp(seconds, 0.5, 2.0),
                       .deadline = Deadline(seconds)};
    for (const SeriesPlan& plan : plans) {
      if (plan.problem->name == problem.name) check.chosen.insert(plan.approach->name);
    }
    outcome.checks.push_back(
        options.check
            ? options.check(budget.Share(kShareForPrograms).Within(kMostSecondsForPrograms))
            : CrossCheck(harness, problem, check, progress));
    for (CaseId& id : DropFailed(outcome.checks.back(), plans, results, progress))
      distrusted.push_back(std::move(id));
  }

  // Of the suite's own approaches, the highest rung gets furthest.
  std::set<std::pair<std::string, std::string>> charts;
  std::set<std::pair<std::string, std::string>> read;
  for (std::size_t i = plans.size(); i-- > 0;) {
    SeriesPlan& plan = plans[i];
    plan.times_reading = !plan.approach->startup_ns && !plan.approach->is_structure &&
                         read.emplace(plan.problem->name, plan.shape).second;
    charts.emplace(plan.problem->name, plan.shape);
  }
  const Deadline deadline(budget.SecondsLeft() - kShareKeptBack * options.budget_seconds -
                          kSecondsPerChart * charts.size());
  CatchInterrupts();  // Only now is there anything to save.
  SweepOutcome swept = Sweep(harness, plans, distrusted, settings, deadline, progress);
  std::ranges::move(swept.series, std::back_inserter(results.series));
  KeepUnmendedFaults(so_far, results);
  for (Series& series : results.series) {
    for (Stop& stop : series.stops) {
      if (absl::StrContains(stop.detail, kQuotesErrors))
        progress.Note(OneLine(series.CaseName(stop.at) + ": " + stop.detail, 1000));
      stop.detail = PublicDetail(stop.detail);
    }
  }
  outcome.interrupted_by = swept.interrupted_by;
  return outcome;
}

}  // namespace ladder::bench
