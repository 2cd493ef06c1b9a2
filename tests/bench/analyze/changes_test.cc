#include "bench/analyze/compare/changes.h"

#include <array>

#include <gtest/gtest.h>

#include "bench/analyze/compare/unpaired.h"

namespace ladder::bench {
namespace {

Reading With(Values values) { return {.name = "a", .point = {.values = std::move(values)}}; }

Verdict StackVerdict(double before, double after) {
  return CountedChanges({With({{Metric::kStack, before}})}, {With({{Metric::kStack, after}})}, 0.02)
      .at(0)
      .verdict;
}

Verdict SavedVerdict(const std::vector<double>& before, const std::vector<double>& after) {
  std::array<Values, 2> times;
  times[0].Set(Metric::kTime, before);
  times[1].Set(Metric::kTime, after);
  return UnpairedChange(With(times[0]), With(times[1]), 0.02, 10).verdict;
}

TEST(ChangesTest, AFewBytesOfAFrameAreNoChange) {
  EXPECT_EQ(StackVerdict(64, 128), Verdict::kSame);
  EXPECT_EQ(StackVerdict(64, 1000), Verdict::kMore);
  EXPECT_EQ(StackVerdict(100'000, 101'000), Verdict::kSame);
  EXPECT_EQ(StackVerdict(100'000, 97'000), Verdict::kLess);
}

TEST(ChangesTest, GrowthFromNothingHasNoRatioAndComesFirst) {
  std::vector<Change> changes =
      CountedChanges({With({{Metric::kHeap, 10}, {Metric::kAllocations, 0}})},
                     {With({{Metric::kHeap, 50}, {Metric::kAllocations, 1}})}, 0.02);
  SortWorstFirst(changes);
  EXPECT_EQ(changes[0].metric, Metric::kAllocations);
  EXPECT_EQ(changes[0].verdict, Verdict::kMore);
  EXPECT_FALSE(changes[0].ratio);
  EXPECT_EQ(changes[1].ratio, 5);
}

TEST(ChangesTest, CountsThatVaryMustLieFurtherApartThanThat) {
  const auto verdict = [](const std::vector<int>& before, const std::vector<int>& after) {
    std::array<std::vector<Reading>, 2> sides;
    for (const int work : before) sides[0].push_back(With({{Metric::kWork, work}}));
    for (const int work : after) sides[1].push_back(With({{Metric::kWork, work}}));
    return CountedChanges(sides[0], sides[1], 0.02).at(0).verdict;
  };
  EXPECT_EQ(verdict({100, 100, 100}, {103, 103, 103}), Verdict::kMore);
  EXPECT_EQ(verdict({95, 100, 105}, {108, 101, 96}), Verdict::kSame);
  EXPECT_EQ(verdict({95, 100, 105}, {106, 110, 112}), Verdict::kUnsure);
  EXPECT_EQ(verdict({100}, {103, 106, 109}), Verdict::kUnsure);
  EXPECT_EQ(verdict({95, 100, 105}, {70, 75, 80}), Verdict::kLess);
}

TEST(ChangesTest, SavedTimesAllowForDrift) {
  EXPECT_EQ(SavedVerdict({100, 100, 100}, {110, 110, 110}), Verdict::kUnsure);
  EXPECT_EQ(SavedVerdict({100, 101, 102}, {200, 201, 202}), Verdict::kSlower);
  EXPECT_EQ(SavedVerdict({50, 100, 300}, {100, 200, 600}), Verdict::kUnsure);
}

TEST(Conclusion, AnUnsureCaseIsNoObstacleIfItsIntervalRulesOutFiveThresholds) {
  const auto with = [](std::optional<Interval> interval, bool suspect) {
    const Change unsure = {
        .name = "a", .old_value = 1, .new_value = 1.03, .interval = interval, .suspect = suspect};
    return Comparison{.old_label = "", .new_label = "", .changes = {unsure}}.Conclude();
  };
  EXPECT_EQ(with(Interval{0.99, 1.09}, false), Conclusion::kPassed);
  EXPECT_EQ(with(Interval{0.99, 1.09}, true), Conclusion::kPassed);
  EXPECT_EQ(with(Interval{0.99, 1.11}, false), Conclusion::kInconclusive);
  EXPECT_EQ(with(std::nullopt, false), Conclusion::kInconclusive);
}

TEST(Conclusion, OneCaseThatWasNeverMeasuredIsInconclusive) {
  Comparison comparison = {.old_label = "", .new_label = ""};
  comparison.changes.assign(
      20, {.name = "a", .verdict = Verdict::kSame, .old_value = 1, .new_value = 1});
  comparison.changes.push_back({.name = "unreached"});
  EXPECT_EQ(comparison.Conclude(), Conclusion::kInconclusive);
}

}  // namespace
}  // namespace ladder::bench
