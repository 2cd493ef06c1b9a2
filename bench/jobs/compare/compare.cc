#include "bench/jobs/compare/compare.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <queue>
#include <random>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "bench/analyze/compare/changes.h"
#include "bench/analyze/compare/unpaired.h"
#include "bench/jobs/compare/case_comparison.h"
#include "bench/jobs/compare/check_answers.h"
#include "bench/jobs/compare/many_at_once.h"
#include "bench/jobs/compare/side_differences.h"
#include "bench/jobs/trees/relink.h"
#include "bench/process/interrupt.h"

namespace ladder::bench {
namespace {

using Task = CaseComparison::Task;

constexpr double kUsualThreshold = 0.02;
constexpr double kInstructionsThreshold = 0.005;
constexpr double kSecondsForOutput = 0.15;
constexpr double kSecondsForEach = 1;
constexpr int kLayouts = 8;
constexpr int kMoreLooks = 10;

Deadline ShareOf(const Deadline& deadline, double share) {
  return Deadline(share * deadline.SecondsLeft());
}

// What is left untried when `phase` ends takes its turn later.
void TryCases(std::vector<CaseComparison>& cases, const Deadline& phase, const Deadline& deadline,
              Progress& progress) {
  for (CaseComparison& each : cases) {
    if (phase.Passed()) return;
    if (!each.IsOnBothSides() || each.was_tried()) continue;
    progress.Show(deadline.ShareUsed(), "trying " + each.name());
    each.Do(Task::kTry, deadline);
  }
}

void MakeLayouts(const Both<const LabelledSide*>& sides, ComparisonSetup& setup,
                 const Deadline& limit, Progress& progress) {
  for (const std::size_t side : {0, 1}) {
    progress.Note(
        absl::StrCat("Linking ", sides[side]->built->what, " in ", kLayouts, " other layouts"));
    for (const std::filesystem::path& copy : Relink(*sides[side]->built, kLayouts, limit))
      setup.layouts[side].push_back(setup.sides[side]->Relinked(copy));
    if (limit.Passed()) return;
    setup.can_relink = !setup.layouts[side].empty();
    if (!setup.can_relink) return;
  }
}

// The case that will have had least time goes first, but a suspect's time counts for less: a
// fiftieth, if it looks a quarter slower or has more instructions. An added case waits a little.
double PlaceInQueue(const CaseComparison& each, Task task) {
  constexpr double kLeastSeconds = 0.1;
  constexpr double kMostSuspicion = 0.25;
  if (!each.IsOnBothSides()) return 3 * kLeastSeconds;
  const double suspicion =
      each.DoesMore() ? kMostSuspicion : std::min(kMostSuspicion, each.Suspicion());
  return (kLeastSeconds + each.seconds_spent() + each.SecondsFor(task)) / (1 + 200 * suspicion);
}

void SettleCases(std::vector<CaseComparison>& cases, const Both<const LabelledSide*>& sides,
                 ComparisonSetup& setup, Deadline deadline, const Deadline& limit,
                 Progress& progress) {
  using Entry = std::pair<double, CaseComparison*>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto queue = [&](CaseComparison& each) {
    if (const Task task = each.NextTask(deadline); task != Task::kNone)
      open.emplace(PlaceInQueue(each, task), &each);
  };
  std::ranges::for_each(cases, queue);
  while (!open.empty()) {
    CaseComparison& each = *open.top().second;
    const double settled = 1 - static_cast<double>(open.size()) / cases.size();
    progress.Show(std::max(settled, deadline.ShareUsed()),
                  absl::StrCat(open.size(), " unsure; ", each.name()));
    open.pop();
    const Task task = each.NextTask(deadline);
    if (each.SecondsFor(task) >= deadline.SecondsLeft()) continue;
    if (task == Task::kTimeOverLayouts && setup.layouts[1].empty()) {
      const double left = deadline.SecondsLeft();
      const WaitLimit waits(limit);
      MakeLayouts(sides, setup, limit, progress);
      deadline =
          Deadline(std::min(left, limit.SecondsLeft()));  // Builds are no part of the budget.
    } else {
      const WaitLimit waits(deadline);
      each.Do(task, deadline);
    }
    queue(each);
  }
}

// Exact counts of every case are better than a survey, where there is time for them.
bool CanCountEachAlone(const std::vector<CaseComparison>& cases, const Deadline& deadline) {
  double seconds = 0;
  for (const CaseComparison& each : cases) seconds += each.SecondsFor(Task::kCount);
  return 2 * seconds < deadline.SecondsLeft();
}

void AddChanges(const std::vector<CaseComparison>& cases, const CompareOptions& options,
                Comparison& comparison) {
  double budget_needed = 0;
  double reached = 0;
  bool would_help = false;
  for (const CaseComparison& each : cases) {
    double seconds = each.seconds_spent();
    for (Change& change : each.Changes()) {
      change.allowed = std::ranges::any_of(
          options.allow, [&](const Pattern& pattern) { return pattern.Matches(change.name); });
      seconds = change.seconds_to_settle.value_or(seconds);
      would_help |= change.seconds_to_settle.has_value();
      comparison.changes.push_back(std::move(change));
    }
    budget_needed += seconds;
    reached += each.was_tried() ? 1 : 0;
  }
  if (would_help) comparison.budget_to_settle = budget_needed * cases.size() / reached;
  SortWorstFirst(comparison.changes);
}

void AddNotes(const ComparisonSetup& setup, bool was_built, Comparison& comparison) {
  std::vector<std::string>& notes = comparison.notes;
  if (setup.metric == Metric::kWork) return;
  if (setup.metric == Metric::kInstructions && !setup.cannot_count.empty()) {
    notes.push_back("Instructions cannot be counted: " + setup.cannot_count + ". So time decides.");
  } else if (setup.paired() && !setup.cannot_count.empty()) {
    notes.push_back("Instructions cannot be counted: " + setup.cannot_count +
                    ". So fewer cases are settled, and no function is named.");
  }
  if (was_built && !setup.can_relink)
    notes.emplace_back(
        "The sides could not be linked in other layouts, so their times are those of one.");
  if (!setup.paired()) {
    notes.push_back(absl::StrFormat(
        "Saved times cannot be paired, so a change must stand out from %.0f%% of drift between "
        "runs, and `same` needs repetitions that agree. Compare two builds to see smaller changes.",
        100 * kDriftBetweenRuns));
  }
}

}  // namespace

double CompareOptions::Threshold() const {
  return threshold.value_or(metric == Metric::kInstructions ? kInstructionsThreshold
                                                            : kUsualThreshold);
}

Comparison Compare(const LabelledSide& before, const LabelledSide& after,
                   const std::vector<Match>& matches, const CompareOptions& options,
                   const Deadline& budget, Progress& progress) {
  const std::size_t count = std::ranges::count_if(matches, [](const Match& match) {
    return !match.old_name.empty() && !match.new_name.empty();
  });
  const double time_threshold = options.threshold.value_or(kUsualThreshold);
  const bool was_built = before.built && after.built;
  // The order must owe nothing to the machine's rhythms, nor repeat from one comparison to the
  // next.
  std::random_device entropy;
  ComparisonSetup setup{
      .sides = {before.side.get(), after.side.get()},
      .metric = options.metric,
      .threshold = options.Threshold(),
      .time_threshold = time_threshold,
      .explains_all = options.explains_all,
      .cases = count,
      .trial_seconds = std::max(5.0, budget.SecondsLeft() / 8),
      .has_time_for_each = budget.SecondsLeft() > kSecondsForEach * count,
      .pinned_cpu = options.pinned_cpu,
      .test = PairedTest(count, time_threshold),
      .random = Random(entropy(), entropy()),
      .code = CodeComparison({before.side->executable(), after.side->executable()},
                             budget.SecondsLeft() / 6),
      .can_relink = was_built};
  if (!setup.paired()) setup.cannot_count = "saved results cannot be run";

  std::vector<CaseComparison> cases;
  cases.reserve(matches.size());
  for (const Match& match : matches) cases.emplace_back(match, setup);
  const bool all_saved = before.side->saved() && after.side->saved();
  const Deadline deadline(all_saved ? kForever : budget.SecondsLeft() * 0.99 - kSecondsForOutput);
  std::vector<std::string> notes;
  try {
    const WaitLimit waits(deadline);
    LookAtCases(cases, 1, setup, ShareOf(deadline, 0.35), progress);
    TryCases(cases, ShareOf(deadline, 0.5), deadline, progress);
    notes = CheckAnswers(cases, setup, options.seed, ShareOf(deadline, 0.3), progress);
    if (options.metric != Metric::kInstructions || !CanCountEachAlone(cases, deadline))
      SurveyCases(cases, setup, ShareOf(deadline, 0.7), progress);
    LookAtCases(cases, kMoreLooks, setup, ShareOf(deadline, 0.6), progress);
    SettleCases(cases, {&before, &after}, setup, deadline, options.limit, progress);
  } catch (const OutOfTime& late) {
    progress.Note(absl::StrCat("Measuring ends here: ", late.what(), "."));
  }

  Comparison comparison{.old_label = before.label,
                        .new_label = after.label,
                        .threshold = setup.cannot_count.empty() ? setup.threshold : time_threshold,
                        .time_threshold = time_threshold,
                        .strict = options.strict,
                        .paired = setup.paired(),
                        .notes = SideDifferences(*before.side, *after.side)};
  comparison.notes.insert(comparison.notes.end(), notes.begin(), notes.end());
  AddChanges(cases, options, comparison);
  AddNotes(setup, was_built, comparison);
  return comparison;
}

}  // namespace ladder::bench
