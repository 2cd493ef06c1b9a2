#include "bench/jobs/compare/compare.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <random>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "bench/analyze/compare/changes.h"
#include "bench/analyze/compare/unpaired.h"
#include "bench/jobs/compare/case_comparison.h"
#include "bench/jobs/compare/check_answers.h"
#include "bench/jobs/compare/many_at_once.h"
#include "bench/jobs/compare/place_functions.h"
#include "bench/jobs/compare/side_differences.h"
#include "bench/jobs/trees/relink.h"
#include "bench/measure/schedule.h"
#include "bench/process/interrupt.h"

namespace ladder::bench {
namespace {

using NextStep = CaseComparison::Step;

constexpr double kUsualThreshold = 0.02;
constexpr double kInstructionsThreshold = 0.005;
constexpr double kSecondsForOutput = 0.15;
constexpr double kSecondsForEach = 1;
constexpr int kLayouts = 8;
constexpr int kFewLooks = 4;
constexpr int kMostLooks = 100;

// What is left untried when `phase` ends takes its turn later.
void TryCases(std::vector<CaseComparison>& cases, const Deadline& phase, const Deadline& deadline,
              Progress& progress) {
  for (CaseComparison& each : cases) {
    if (phase.Passed()) return;
    if (!each.IsOnBothSides() || each.was_tried()) continue;
    progress.Show(deadline.ShareUsed(), "trying " + each.name());
    each.Do(NextStep::kTry, deadline);
  }
}

void MakeLayouts(ComparisonSetup& setup, const Deadline& limit, Progress& progress) {
  const Both<const ComparedSide*>& sides = setup.sides;
  for (const std::size_t side : {0, 1}) {
    progress.Note(
        absl::StrCat("Linking ", sides[side]->built->what, " in ", kLayouts, " other layouts"));
    for (const std::filesystem::path& copy : Relink(*sides[side]->built, kLayouts, limit))
      setup.layouts[side].push_back(sides[side]->harness->Twin(copy));
    if (limit.Passed()) return;
    setup.can_relink = !setup.layouts[side].empty();
    if (!setup.can_relink) return;
  }
}

// The case that will have had least time goes first, but a suspect's time counts for less: a
// fiftieth, if it looks a quarter slower or has more instructions. One that could pass as it stands
// can wait, and an added case waits a little.
double PlaceInQueue(const CaseComparison& each, NextStep step) {
  constexpr double kLeastSeconds = 0.1;
  constexpr double kMostSuspicion = 0.25;
  if (!each.IsOnBothSides()) return 3 * kLeastSeconds;
  const double suspicion =
      each.DoesMore() ? kMostSuspicion : std::min(kMostSuspicion, each.Suspicion());
  return (kLeastSeconds + each.seconds_spent() + each.SecondsFor(step)) *
         (each.IsBounded() ? 4 : 1) / (1 + 200 * suspicion);
}

// Returns how long it spent on linking, which is no part of the budget.
double SettleCases(const std::vector<CaseComparison*>& cases, ComparisonSetup& setup,
                   Deadline deadline, const Deadline& limit, Progress& progress) {
  double linking = 0;
  NextStep next{};  // Of the latest bid, which is the one that is taken.
  std::vector<Task> tasks;
  for (CaseComparison* const open : cases) {
    CaseComparison& each = *open;
    const auto bid = [&]() -> std::optional<Bid> {
      next = each.Next(deadline);
      if (next == NextStep::kNone) return std::nullopt;
      return Bid{PlaceInQueue(each, next), each.SecondsFor(next)};
    };
    const auto step = [&] {
      progress.Show(deadline.ShareUsed(), each.name());
      if (next == NextStep::kTimeOverLayouts && setup.layouts[1].empty()) {
        const double left = deadline.SecondsLeft();
        const WaitLimit waits(limit);
        MakeLayouts(setup, limit, progress);
        linking += left - deadline.SecondsLeft();
        deadline = limit.Within(left);
      } else {
        const WaitLimit waits(deadline);
        each.Do(next, deadline);
      }
    };
    tasks.push_back({bid, step});
  }
  ShareOut(tasks, deadline);
  return linking;
}

// Exact counts of every case are better than a survey, where there is time for them.
bool CanCountEachAlone(const std::vector<CaseComparison>& cases, const Deadline& deadline) {
  double seconds = 0;
  for (const CaseComparison& each : cases) seconds += each.SecondsFor(NextStep::kCount);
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
  } else if (setup.paired() && !setup.cannot_count.empty() &&
             setup.cannot_count != kNothingToCount) {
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

Comparison Compare(const ComparedSide& before, const ComparedSide& after,
                   const std::vector<Match>& matches, const CompareOptions& options,
                   const Deadline& budget, Progress& progress) {
  // A command is judged by two clocks, and each takes a share of the false alarms.
  const bool has_two_clocks = after.harness && after.harness->Describe().is_of_whole_commands;
  const std::size_t count =
      (has_two_clocks ? 2 : 1) * std::ranges::count_if(matches, [](const Match& match) {
        return !match.old_name.empty() && !match.new_name.empty();
      });
  const double time_threshold = options.threshold.value_or(kUsualThreshold);
  const bool was_built =
      before.built && after.built && before.built->CanRelink() && after.built->CanRelink();
  std::uint64_t seed = options.seed;
  Both<std::filesystem::path> programs;
  for (std::size_t side = 0; const ComparedSide* each : {&before, &after}) {
    if (each->saved && !each->catalogue().empty()) seed = each->saved->context.seed;
    programs[side++] = each->harness ? each->harness->executable() : "";
  }
  ComparisonSetup setup{
      .sides = {&before, &after},
      .seed = seed,
      .metric = options.metric,
      .threshold = options.Threshold(),
      .time_threshold = time_threshold,
      .explains_all = options.explains_all,
      .cases = count,
      .trial_seconds = std::max(5.0, budget.SecondsLeft() / (has_two_clocks ? 3 : 8)),
      .has_time_for_each = budget.SecondsLeft() > kSecondsForEach * count,
      .pinned_cpu = options.pinned_cpu,
      .test = PairedTest(SharesOfAnyCase(count), time_threshold),
      .random = Random(options.order_seed.value_or(std::random_device()())),
      .code = CodeComparison(programs, budget.SecondsLeft() / 6),
      .can_relink = was_built};
  if (!setup.paired()) {
    setup.cannot_count = "saved results cannot be run";
  } else if (setup.sides[1]->harness->Describe().times_itself) {
    setup.cannot_count = kNothingToCount;
  }

  std::vector<CaseComparison> cases;
  cases.reserve(matches.size());
  for (Match match : matches) {
    for (const auto& [pattern, threshold] : options.own_thresholds) {
      if (pattern.Matches(match.name)) match.threshold = threshold;
    }
    cases.emplace_back(match, setup);
  }
  const bool all_saved = before.saved && after.saved;
  Deadline deadline(all_saved ? kForever : budget.SecondsLeft() * 0.99 - kSecondsForOutput);
  std::vector<std::string> notes;
  try {
    std::optional<WaitLimit> waits(deadline);
    LookAtCases(cases, 1, setup, deadline.Share(0.35), progress);
    TryCases(cases, deadline.Share(0.6), deadline, progress);
    notes = CheckAnswers(cases, setup, deadline.Share(0.3), progress);
    if (options.metric != Metric::kInstructions || !CanCountEachAlone(cases, deadline))
      SurveyCases(cases, setup, deadline.Share(0.5), progress);
    // Among many cases of a program, those that do more must not wait for all the others' looks.
    if (!setup.has_time_for_each && CasesPerLaunch(setup) > 0) {
      const double linking = SettleCases(Those(cases, &CaseComparison::DoesMore), setup,
                                         deadline.Share(0.4), options.limit, progress);
      deadline = options.limit.Within(deadline.SecondsLeft() + linking);
      waits.emplace(deadline);
      // Where there is time, trials of their own do this.
      TakeLongLooks(cases, setup, deadline.Share(0.7), progress);
    }
    LookAtCases(cases, setup.has_time_for_each ? kFewLooks : kMostLooks, setup, deadline.Share(0.7),
                progress);
    SettleCases(Those(cases), setup, deadline, options.limit, progress);
  } catch (const OutOfTime& late) {
    progress.Note(absl::StrCat("Measuring ends here: ", late.what(), "."));
  }

  Comparison comparison{.old_label = before.label,
                        .new_label = after.label,
                        .threshold = setup.cannot_count.empty() ? setup.threshold : time_threshold,
                        .time_threshold = time_threshold,
                        .strict = options.strict,
                        .paired = setup.paired(),
                        .notes = SideDifferences(before, after)};
  comparison.notes.insert(comparison.notes.end(), notes.begin(), notes.end());
  AddChanges(cases, options, comparison);
  PlaceFunctions(comparison.changes,
                 after.built ? after.built->tree : std::filesystem::current_path());
  AddNotes(setup, was_built, comparison);
  return comparison;
}

}  // namespace ladder::bench
