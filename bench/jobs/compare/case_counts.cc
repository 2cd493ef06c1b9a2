#include "bench/jobs/compare/case_counts.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "bench/analyze/compare/changes.h"
#include "bench/analyze/compare/profiles.h"
#include "bench/process/both_sides.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostCountedLaunches = 5;
constexpr std::uint64_t kHeapStep = 5200;  // To another page, and another place in a cache line.

std::string OnSide(std::size_t side, const std::string& trouble) {
  return (side == 0 ? "old: " : "new: ") + trouble;
}

Reading ReadingOf(const Profile& profile) {
  return {.name = "",
          .point = {.values = {{Metric::kInstructions, profile.total[Event::kInstructions]},
                               {Metric::kAllocations, profile.allocations}}}};
}

}  // namespace

Both<CountedCases> CountBothSides(ComparisonSetup& setup, const Both<BatchPlan>& plans,
                                  const Deadline& deadline) {
  Both<CountedCases> counted = OnBothSides([&](std::size_t side) {
    return setup.sides[side]->harness->CountInstructions(plans[side], deadline);
  });
  for (const std::size_t side : {1, 0}) {
    const std::string& trouble = counted[side].trouble;
    if (!trouble.empty())
      setup.cannot_count = trouble == counted[1 - side].trouble ? trouble : OnSide(side, trouble);
  }
  return counted;
}

bool CaseCounts::TakeTrouble(const Both<CountedCases>& counted) {
  for (const std::size_t side : {1, 0}) {
    const auto found = counted[side].troubles.find(names_[side]);
    if (found != counted[side].troubles.end()) trouble_ = OnSide(side, found->second);
  }
  return !trouble_.empty();
}

bool CaseCounts::TakeSurvey(const Both<CountedCases>& counted) {
  if (TakeTrouble(counted)) return true;
  if (!counted[0].runs.contains(names_[0]) || !counted[1].runs.contains(names_[1])) return false;
  profiles_ = {OneIteration(counted[0].runs.at(names_[0])),
               OneIteration(counted[1].runs.at(names_[1]))};
  return true;
}

void CaseCounts::CountAlone(ComparisonSetup& setup, const Deadline& deadline) {
  const std::uint64_t offset = kHeapStep * launches_[0].size();
  const auto plan_on = [&](std::size_t side) {
    return BatchPlan{.cases = {setup.CaseOn(side, names_[side])}, .layout = offset};
  };
  const Both<CountedCases> counted = CountBothSides(setup, {plan_on(0), plan_on(1)}, deadline);
  if (TakeTrouble(counted) || !setup.cannot_count.empty()) return;
  if (counted[0].runs.empty() || counted[1].runs.empty()) return GiveUpForTime();
  // Iterations need not be alike, so both sides are taken over the same ones where they can be.
  Both<CountedRuns> runs = {counted[0].runs.begin()->second, counted[1].runs.begin()->second};
  const std::int64_t shared = std::min(runs[0].back().iterations, runs[1].back().iterations);
  Both<Profile> profiles;
  for (const std::size_t side : {0, 1}) {
    while (runs[side].size() > 2 && runs[side][runs[side].size() - 2].iterations >= shared &&
           runs[side].back().iterations > shared)
      runs[side].pop_back();
    profiles[side] = OneIteration(runs[side]);
    launches_[side].push_back(ReadingOf(profiles[side]));
  }
  if (offset == 0) profiles_ = std::move(profiles);
}

bool CaseCounts::Agree() const {
  return profiles_ && ProfilesAgree((*profiles_)[0], (*profiles_)[1], threshold_) &&
         !Moved(Metric::kAllocations);
}

bool CaseCounts::Moved(Metric metric) const {
  if (!profiles_) return false;
  const double before = *ReadingOf((*profiles_)[0]).point.values.Of(metric);
  const double after = *ReadingOf((*profiles_)[1]).point.values.Of(metric);
  return std::abs(after - before) > threshold_ / 2 * before;
}

bool CaseCounts::Repeat() const {
  return std::ranges::all_of(launches_, [&](const std::vector<Reading>& side) {
    return std::ranges::all_of(side, [&](const Reading& launch) {
      return std::ranges::all_of(
          CountedChanges({side.front()}, {launch}, threshold_ / 10),
          [](const Change& change) { return change.verdict == Verdict::kSame; });
    });
  });
}

bool CaseCounts::IsConfirmed() const {
  return launches_[0].size() >= (Repeat() ? 2 : kMostCountedLaunches);
}

bool CaseCounts::Vary() const {
  if (!IsConfirmed() || Repeat()) return false;
  const Change change = Judge(Metric::kInstructions);
  return change.verdict == Verdict::kUnsure ||
         (change.verdict == Verdict::kSame && Moved(Metric::kInstructions));
}

Change CaseCounts::Judge(Metric metric) const {
  const std::vector<Change> changes =
      IsConfirmed()
          ? CountedChanges(launches_[0], launches_[1], threshold_)
          : CountedChanges({ReadingOf((*profiles_)[0])}, {ReadingOf((*profiles_)[1])}, threshold_);
  Change change = *std::ranges::find(changes, metric, &Change::metric);
  if (change.verdict != Verdict::kSame && !IsConfirmed())
    change.Doubt("it was not counted again to confirm it");
  return change;
}

}  // namespace ladder::bench
