#include "bench/jobs/compare/many_at_once.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/measure/schedule.h"
#include "bench/process/both_sides.h"
#include "bench/results/benchmark_name.h"

namespace ladder::bench {
namespace {

using Cases = std::vector<CaseComparison*>;

// Fewer are as quickly taken one by one.
constexpr std::size_t kLeastCasesToLookAt = 8;
constexpr int kRepetitionsOfALook = 3;
constexpr std::size_t kLeastCasesToSurvey = 3;
constexpr std::size_t kMostCasesToSurvey = 250;
constexpr double kLeastSurveyedSeconds = 0.002;

BatchPlan PlanOn(std::size_t side, std::span<CaseComparison* const> cases, BatchPlan plan,
                 const ComparisonSetup& setup) {
  for (const CaseComparison* each : cases)
    plan.cases.push_back(setup.CaseOn(side, each->names()[side]));
  return plan;
}

using TrialsByName = std::map<std::string, Trial>;

// Those that were measured well. Launches of their own will show what is amiss with the others.
TrialsByName TryTogetherOn(std::size_t side, std::span<CaseComparison* const> cases,
                           const BatchPlan& plan, const ComparisonSetup& setup,
                           const Deadline& deadline) {
  const double seconds = setup.trial_seconds / 2 + 3 * cases.size() * plan.run_seconds.value_or(0);
  try {
    TrialsByName trials = setup.sides[side]->harness->TryTogether(PlanOn(side, cases, plan, setup),
                                                                  deadline.Within(seconds));
    std::erase_if(trials, [](const auto& each) {
      return each.second.reading.outcome != Outcome::kMeasured || each.second.is_uneven;
    });
    return trials;
  } catch (const CaseStopped&) {
    return {};
  }
}

std::optional<Both<Trial>> LookAt(const CaseComparison& each, const Both<TrialsByName>& trials) {
  const auto& [before, after] = each.names();
  if (!trials[0].contains(before) || !trials[1].contains(after)) return std::nullopt;
  return Both<Trial>{trials[0].at(before), trials[1].at(after)};
}

// Returns those that both sides measured.
Cases LookTogether(std::span<CaseComparison* const> cases, ComparisonSetup& setup,
                   const Deadline& deadline) {
  const bool may_be_pinned = std::ranges::none_of(cases, [](const CaseComparison* each) {
    const BenchmarkName name = ReadBenchmarkName(each->names()[1]);
    return name.clock || name.threads;
  });
  const BatchPlan plan{.cases = {},
                       .repetitions = kRepetitionsOfALook,
                       .pinned_cpu = setup.CpuFor(may_be_pinned),
                       .layout = setup.random.Next()};
  Both<TrialsByName> trials;
  for (const std::size_t side : setup.DrawOrder()) {
    trials[side] = TryTogetherOn(side, cases, plan, setup, deadline);
    if (trials[side].empty()) return {};
  }
  Cases measured;
  for (CaseComparison* each : cases) {
    const std::optional<Both<Trial>> look = LookAt(*each, trials);
    if (look) measured.emplace_back(each)->AddLook(*look, deadline);
  }
  return measured;
}

// Takes `open` in batches, again and again while `step` leaves any of a batch.
void InBatches(const Cases& open, std::size_t per_launch, int most_rounds, const Deadline& deadline,
               const std::function<Cases(const Cases&)>& step) {
  if (per_launch == 0 || open.size() < kLeastCasesToLookAt) return;
  std::vector<Cases> batches;
  for (CaseComparison* each : open) {
    if (batches.empty() || batches.back().size() == per_launch) batches.emplace_back();
    batches.back().push_back(each);
  }
  std::vector<int> rounds(batches.size());
  std::vector<Task> tasks;
  for (std::size_t i = 0; i < batches.size(); ++i) {
    const auto bid = [&, i]() -> std::optional<Bid> {
      if (batches[i].empty() || rounds[i] == most_rounds) return std::nullopt;
      return Bid{1.0 * rounds[i]};
    };
    tasks.push_back({bid, [&, i] {
                       batches[i] = step(batches[i]);
                       ++rounds[i];
                     }});
  }
  ShareOut(tasks, deadline);
}

// Long enough under valgrind for a few calls.
double RunSecondsFor(const CaseComparison* each) {
  return std::max(kLeastSurveyedSeconds, 2 * kValgrindSlowdown * each->CallSeconds());
}

}  // namespace

Cases Those(std::vector<CaseComparison>& cases, bool (CaseComparison::*wants)() const) {
  Cases those;
  for (CaseComparison& each : cases) {
    if (!wants || (each.*wants)()) those.push_back(&each);
  }
  return those;
}

std::size_t CasesPerLaunch(const ComparisonSetup& setup) {
  if (!setup.paired()) return 0;
  return std::min(setup.sides[0]->harness->Describe().cases_per_launch,
                  setup.sides[1]->harness->Describe().cases_per_launch);
}

void LookAtCases(std::vector<CaseComparison>& cases, int rounds, ComparisonSetup& setup,
                 const Deadline& deadline, Progress& progress) {
  const auto look = [&](const Cases& batch) {
    progress.Show(0, "a look at " + batch[0]->name() + " and others");
    Cases open = LookTogether(batch, setup, deadline);
    std::erase_if(open, [](const CaseComparison* each) { return !each->WantsLook(); });
    return open;
  };
  InBatches(Those(cases, &CaseComparison::WantsLook), CasesPerLaunch(setup), rounds, deadline,
            look);
}

// Only a large difference matters here, so both sides run at once.
void TakeLongLooks(std::vector<CaseComparison>& cases, ComparisonSetup& setup,
                   const Deadline& deadline, Progress& progress) {
  const auto look = [&](const Cases& batch) {
    progress.Show(0, "a long look at " + batch[0]->name() + " and others");
    const Both<TrialsByName> trials = OnBothSides([&](std::size_t side) {
      return TryTogetherOn(side, batch, {{}, kSecondsOfALongRun}, setup, deadline);
    });
    for (CaseComparison* each : batch) {
      if (const std::optional<Both<Trial>> both = LookAt(*each, trials)) each->AddLongLook(*both);
    }
    return Cases();
  };
  InBatches(Those(cases, &CaseComparison::WantsLongLook), CasesPerLaunch(setup), 1, deadline, look);
}

void SurveyCases(std::vector<CaseComparison>& cases, ComparisonSetup& setup,
                 const Deadline& deadline, Progress& progress) {
  Cases open = Those(cases, &CaseComparison::WantsSurvey);
  if (open.size() < kLeastCasesToSurvey) return;
  const auto seconds_of = [](const CaseComparison* each) {
    return each->SecondsFor(CaseComparison::Step::kCount) - kValgrindStartSeconds;
  };
  std::ranges::stable_sort(open, {}, RunSecondsFor);

  while (!open.empty() && setup.cannot_count.empty() &&
         deadline.SecondsLeft() > 2 * kValgrindStartSeconds) {
    std::erase_if(open, [&](const CaseComparison* each) {
      return 4 * seconds_of(each) > deadline.SecondsLeft();
    });
    // All the cases of a launch run for as long as its slowest needs. One more joins them while
    // that costs less than another start.
    std::size_t count = 0;
    while (count < std::min(open.size(), kMostCasesToSurvey) &&
           3 * count * (RunSecondsFor(open[count]) - RunSecondsFor(open[count / 2])) <
               kValgrindStartSeconds)
      ++count;
    if (count == 0) return;
    const Cases batch(open.begin(), open.begin() + count);
    open.erase(open.begin(), open.begin() + count);
    progress.Show(0, absl::StrCat("counting ", open.size() + count, " cases; ", batch[0]->name()));

    const BatchPlan plan = {{}, RunSecondsFor(batch.back())};
    const Both<CountedCases> counted = CountBothSides(
        setup, {PlanOn(0, batch, plan, setup), PlanOn(1, batch, plan, setup)}, deadline);
    Cases unreached;
    for (CaseComparison* each : batch) {
      if (!each->counts().TakeSurvey(counted)) unreached.push_back(each);
    }
    // A case that valgrind cannot run has ended the process, and the rest get another.
    const bool was_ended = !counted[0].troubles.empty() || !counted[1].troubles.empty();
    if (was_ended && unreached.size() < batch.size())
      open.insert(open.begin(), unreached.begin(), unreached.end());
  }
}

}  // namespace ladder::bench
