#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/history/conclusions.h"
#include "bench/jobs/history/search.h"
#include "bench/report/history/history_words.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// One case, whose time at each commit is known: 0 where it fails.
class MadeUpLine final : public CommitProbe {
 public:
  explicit MadeUpLine(std::size_t commits) : times(commits, 100) {}

  void Scale(std::size_t first, double ratio) {
    for (std::size_t i = first; i < times.size(); ++i) times[i] *= ratio;
  }

  bool Builds(std::size_t commit) override {
    if (!built.contains(commit) && built.size() == most_builds) throw OutOfTime();
    built.insert(commit);
    return !broken.contains(commit);
  }

  bool IsSample(std::size_t commit) const override { return samples_.contains(commit); }

  SpanResult Compare(const Request& request) override {
    const auto [first, last] = request.span;
    EXPECT_TRUE(first < last && !broken.contains(first) && !broken.contains(last));
    if (request.cases.empty()) samples_.insert({first, last});
    if (times[first] == 0) return {.changes = {{.name = "a", .verdict = Verdict::kIncomparable}}};
    if (times[last] == 0)
      return {.changes = {{.name = "a", .verdict = Verdict::kBroken, .lost = true}}};
    const double ratio =
        times[last] / times[first] * (fluke == request.span && !request.is_second_look ? 1.03 : 1);
    Change change = {.name = "a",
                     .verdict = Verdict::kSame,
                     .old_value = times[first],
                     .new_value = times[last],
                     .ratio = ratio,
                     .interval = Interval{ratio, ratio},
                     .pairs = 20};
    if (std::abs(ratio - 1) > 0.02)
      change.verdict = ratio > 1 ? Verdict::kSlower : Verdict::kFaster;
    if (hasty.contains(request.span) && !request.is_second_look) {
      change.verdict = Verdict::kUnsure;
      change.pairs = 0;
    }
    if (noisy == request.span) {
      change.verdict = Verdict::kUnsure;
      change.interval = {0.9, 1.1};
    }
    return {.changes = {change}};
  }

  History Search() {
    History history = {.range = "", .commits = std::vector<HistoryCommit>(times.size())};
    SpanResults results;
    try {
      SearchHistory(times.size(), history.threshold, *this, results);
    } catch (const OutOfTime&) {
      history.notes.emplace_back("out of budget");
    }
    DrawConclusions(results, history);
    return history;
  }

  std::vector<double> times;
  std::set<std::size_t> broken;
  std::set<std::size_t> built;
  std::size_t most_builds = 1000;
  std::set<Span> hasty;  // A first look at these has no time for a pair.
  Span noisy;
  Span fluke;

 private:
  std::set<std::size_t> samples_;
};

std::vector<std::string> Described(const std::vector<Step>& steps) {
  std::vector<std::string> lines;
  lines.reserve(steps.size());
  for (const auto& [span, is_drift, changes] : steps)
    lines.push_back(absl::StrFormat("%s%d..%d %.2f", is_drift ? "drift " : "", span.first,
                                    span.last, changes.at(0).ratio.value_or(0)));
  return lines;
}

TEST(HistorySearch, OneStepAnywhereIn200CommitsCostsUnder20Builds) {
  for (std::size_t commit = 1; commit < 200; ++commit) {
    MadeUpLine line(200);
    line.Scale(commit, 1.05);
    const History history = line.Search();
    EXPECT_THAT(Described(history.steps),
                ElementsAre(absl::StrCat(commit - 1, "..", commit, " 1.05")));
    EXPECT_LT(line.built.size(), 20);
    EXPECT_THAT(history.unmeasured, IsEmpty());
    ASSERT_EQ(history.series.size(), 1);
    for (const auto& [at, ratio] : history.series[0].ratios)
      EXPECT_NEAR(ratio, line.times[at] / 100, 1e-9);
  }
}

TEST(HistorySearch, AShortLineIsTakenWholeAndTheWorstComesFirst) {
  MadeUpLine line(20);
  line.Scale(3, 1.1);
  line.Scale(4, 1 / 1.1);
  line.Scale(9, 0.5);
  line.Scale(19, 1.2);
  EXPECT_THAT(Described(line.Search().steps),
              ElementsAre("18..19 1.20", "2..3 1.10", "8..9 0.50", "3..4 0.91"));
  EXPECT_EQ(line.built.size(), 20);
}

TEST(HistorySearch, AStepBesideAGapNamesTheRange) {
  for (std::size_t commit = 3; commit < 59; ++commit) {
    MadeUpLine line(60);
    line.broken = {commit - 1, commit};
    line.Scale(commit, 1.1);
    EXPECT_THAT(Described(line.Search().steps),
                ElementsAre(absl::StrCat(commit - 2, "..", commit + 1, " 1.10")));
  }
}

TEST(HistorySearch, EndsThatDoNotBuildAreUnmeasured) {
  MadeUpLine line(50);
  line.broken = {0, 1, 48, 49};
  const History history = line.Search();
  EXPECT_THAT(history.unmeasured, ElementsAre(Span{0, 2}, Span{47, 49}));
  EXPECT_EQ(history.series.at(0).base, 2);
}

TEST(HistorySearch, ALongBrokenStretchIsJumpedOver) {
  MadeUpLine line(200);
  for (std::size_t commit = 50; commit < 150; ++commit) line.broken.insert(commit);
  line.Scale(180, 2);
  EXPECT_THAT(Described(line.Search().steps), ElementsAre("179..180 2.00"));
  EXPECT_LT(line.built.size(), 50);
}

TEST(HistorySearch, ADriftIsBlamedOnNoCommit) {
  MadeUpLine line(20);
  for (std::size_t commit = 6; commit <= 15; ++commit) line.Scale(commit, 1.01);
  const History history = line.Search();
  EXPECT_THAT(Described(history.steps), ElementsAre("drift 5..15 1.10"));
  EXPECT_NEAR(history.series.at(0).ratios.at(10), std::pow(1.01, 5), 1e-9);
}

TEST(HistorySearch, ADriftTooSlowForAnySampleToShowBesideAStep) {
  MadeUpLine line(200);
  for (std::size_t commit = 1; commit < 150; ++commit) line.Scale(commit, 1.001);
  line.Scale(150, 1.5);
  EXPECT_THAT(Described(line.Search().steps),
              ElementsAre("149..150 1.50", testing::MatchesRegex("drift 0..14[0-9] 1.1[56]")));
}

TEST(HistorySearch, AStepThatNoiseHidesIsNoDrift) {
  MadeUpLine line(49);
  line.Scale(6, 1.05);
  line.noisy = {5, 6};
  const History history = line.Search();
  EXPECT_THAT(Described(history.steps), ElementsAre("4..6 1.05"));
  EXPECT_THAT(Described(history.unsure), ElementsAre("5..6 1.05"));
}

TEST(HistorySearch, StepsThatPartlyCancelAreToldApart) {
  MadeUpLine line(49);
  line.Scale(5, 1.11);
  line.Scale(8, 0.957);
  line.hasty = {{4, 6}, {6, 8}, {4, 5}, {7, 8}};
  EXPECT_THAT(Described(line.Search().steps), ElementsAre("4..5 1.11", "7..8 0.96"));
}

TEST(HistorySearch, ACommitThatDoesNotBuildIsNotBlamedForWhatElseWasNotToldApart) {
  const History history = {.range = "",
                           .commits = {{"a", "", true}, {"b", "", false}, {"c"}, {"d", "", true}}};
  EXPECT_THAT(HeadingOf({{0, 3}}, history), testing::EndsWith("this is their sum"));
  EXPECT_THAT(HeadingOf({{0, 2}}, history), testing::EndsWith("the first does not build"));
}

TEST(HistorySearch, AFlukeMustRepeat) {
  for (const Span& fluke : {Span{4, 5}, Span{4, 8}}) {
    MadeUpLine line(fluke.Length() == 1 ? 10 : 49);
    line.fluke = fluke;
    EXPECT_THAT(line.Search().steps, IsEmpty());
  }
}

TEST(HistorySearch, ACaseThatFailsForAWhileIsComparedAcrossThat) {
  MadeUpLine line(100);
  line.Scale(40, 1.3);
  std::fill(line.times.begin() + 31, line.times.begin() + 56, 0);
  const History history = line.Search();
  EXPECT_THAT(Described(history.steps), ElementsAre("30..56 1.30"));
  EXPECT_THAT(Described(history.breaks), ElementsAre("30..31 0.00", "55..56 0.00"));
}

TEST(HistorySearch, MoreCommitsCostOnlyTheirOwnBuilds) {
  MadeUpLine line(200);
  line.Scale(77, 1.1);
  line.Search();
  const std::size_t before = line.built.size();
  line.times.resize(210, 110);
  EXPECT_THAT(Described(line.Search().steps), ElementsAre("76..77 1.10"));
  EXPECT_EQ(line.built.size(), before + 1);
}

TEST(HistorySearch, WhatTheBudgetLeavesIsARangeAndUnmeasured) {
  MadeUpLine line(200);
  line.Scale(20, 1.1);
  line.most_builds = 4;
  const History history = line.Search();
  EXPECT_THAT(Described(history.steps), ElementsAre("17..25 1.10"));
  EXPECT_THAT(history.unmeasured, ElementsAre(Span{34, 199}));
  EXPECT_THAT(OutcomeOf(history), testing::HasSubstr("Not all is settled"));
  line.built.clear();
  line.most_builds = 1;
  EXPECT_THAT(OutcomeOf(line.Search()), testing::StartsWith("Nothing was compared"));
}

TEST(HistorySearch, GrowthFromNothingStartsAnotherSeries) {
  History history = {.range = "", .commits = std::vector<HistoryCommit>(3)};
  const Change from_nothing = {.name = "a",
                               .metric = Metric::kHeap,
                               .verdict = Verdict::kMore,
                               .old_value = 0,
                               .new_value = 8};
  const Change doubled = {.name = "a",
                          .metric = Metric::kHeap,
                          .verdict = Verdict::kMore,
                          .old_value = 8,
                          .new_value = 16,
                          .ratio = 2};
  DrawConclusions({{{0, 1}, {.changes = {from_nothing}}}, {{1, 2}, {.changes = {doubled}}}},
                  history);
  EXPECT_THAT(Described(history.steps), ElementsAre("0..1 0.00", "1..2 2.00"));
  ASSERT_EQ(history.series.size(), 2);
  EXPECT_THAT(history.series[1].ratios, ElementsAre(testing::Pair(1, 1), testing::Pair(2, 2)));
}

}  // namespace
}  // namespace ladder::bench
