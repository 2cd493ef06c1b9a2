#include "bench/jobs/compare/many_at_once.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/results/benchmark_name.h"

namespace ladder::bench {
namespace {

using Cases = std::vector<CaseComparison*>;

// Fewer are as quickly taken one by one.
constexpr std::size_t kLeastCasesToLookAt = 8;
constexpr std::size_t kLeastCasesToSurvey = 3;
constexpr std::size_t kMostCasesToSurvey = 250;
constexpr double kLeastSurveyedSeconds = 0.002;

Cases Those(std::vector<CaseComparison>& cases, bool (CaseComparison::*wants)() const) {
  Cases those;
  for (CaseComparison& each : cases) {
    if ((each.*wants)()) those.push_back(&each);
  }
  return those;
}

std::vector<std::string> NamesOn(std::size_t side, std::span<CaseComparison* const> cases) {
  std::vector<std::string> names;
  for (const CaseComparison* each : cases) names.push_back(each->names()[side]);
  return names;
}

// Returns those that both sides measured.
Cases LookTogether(std::span<CaseComparison* const> cases, ComparisonSetup& setup,
                   const Deadline& deadline) {
  const bool may_be_pinned = std::ranges::none_of(cases, [](const CaseComparison* each) {
    const BenchmarkName name = ReadBenchmarkName(each->names()[1]);
    return name.clock || name.threads;
  });
  const SamplingPlan plan{.cpu = setup.CpuFor(may_be_pinned), .heap_offset = setup.random.Next()};
  Both<std::map<std::string, TrialRun>> trials;
  for (const std::size_t side : setup.DrawOrder()) {
    trials[side] = setup.sides[side]->TryTogether(
        NamesOn(side, cases), plan,
        Deadline(std::min(setup.trial_seconds / 2, deadline.SecondsLeft())));
    if (trials[side].empty()) return {};
  }
  Cases measured;
  for (CaseComparison* each : cases) {
    const auto& [before, after] = each->names();
    if (!trials[0].contains(before) || !trials[1].contains(after)) continue;
    each->AddLook({trials[0].at(before), trials[1].at(after)}, deadline);
    measured.push_back(each);
  }
  return measured;
}

// Long enough under valgrind for a few calls.
double RunSecondsFor(const CaseComparison* each) {
  return std::max(kLeastSurveyedSeconds, 2 * kValgrindSlowdown * each->CallSeconds());
}

}  // namespace

void LookAtCases(std::vector<CaseComparison>& cases, int rounds, ComparisonSetup& setup,
                 const Deadline& deadline, Progress& progress) {
  const std::size_t per_launch =
      std::min(setup.sides[0]->CasesPerLaunch(), setup.sides[1]->CasesPerLaunch());
  Cases open = Those(cases, &CaseComparison::WantsLook);
  if (per_launch == 0 || open.size() < kLeastCasesToLookAt) return;
  for (int round = 0; round < rounds; ++round) {
    Cases measured;
    for (std::size_t first = 0; first < open.size(); first += per_launch) {
      if (deadline.Passed()) return;
      progress.Show(0, absl::StrCat("a look at ", open.size(), " cases; ", open[first]->name()));
      const Cases more =
          LookTogether(std::span(open).subspan(first, std::min(per_launch, open.size() - first)),
                       setup, deadline);
      measured.insert(measured.end(), more.begin(), more.end());
    }
    open = std::move(measured);
    std::erase_if(open, [](const CaseComparison* each) { return !each->WantsLook(); });
  }
}

void SurveyCases(std::vector<CaseComparison>& cases, ComparisonSetup& setup,
                 const Deadline& deadline, Progress& progress) {
  Cases open = Those(cases, &CaseComparison::WantsSurvey);
  if (open.size() < kLeastCasesToSurvey) return;
  const auto seconds_of = [](const CaseComparison* each) {
    return each->SecondsFor(CaseComparison::Task::kCount) - kValgrindStartSeconds;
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

    const double seconds = RunSecondsFor(batch.back());
    const Both<CountedCases> counted = CountBothSides(
        setup, {CountPlan{NamesOn(0, batch), seconds}, {NamesOn(1, batch), seconds}}, deadline);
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
