#include "bench/report/text/scaling.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/race/race.h"
#include "bench/results/series.h"
#include "ladder/claim.h"
#include "ladder/formula.h"
#include "ladder/rung.h"
#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

TEST(ScalingTest, AnswersWhatPeopleAskOfAChart) {
  MadeUpResults run;
  run.results.catalogue[0].parameters[0].usual = 1'000'000;
  run.results.catalogue[0].parameters[0].max = 1'000'000'000'000;
  run.Declare("square", Rung::kNaive, "n^2");
  run.Declare("line", Rung::kBottomUp, "n");
  run.results.catalogue[0].approaches[1].claims[Metric::kHeap] = ParseClaim("n");
  for (const std::int64_t size : {10, 30, 100, 1'000, 10'000}) {
    run.Measure("square", size, {1.0 * size * size}, {.heap_bytes = size});
    run.Measure("line", size, {300.0 * size}, {.heap_bytes = 8 * size});
  }
  run.StopAt("square", 100'000, StopReason::kTime);
  const Scaling scaling = ScalingOf(RacesOf(run.results).at(0));
  using testing::ElementsAre;
  EXPECT_THAT(scaling.rows[0].cells,
              ElementsAre("square", "n^2", "n^2", "1", "n !", "1", "1", "~32k", "~270M"));
  EXPECT_THAT(scaling.rows[1].cells,
              ElementsAre("line", "n", "n", "n", "n", "1", "1", "~3.3M", "~34M"));
  EXPECT_THAT(scaling.forecasts, ElementsAre("At n = 1,000,000, square would need about 16.7 min"));
}

TEST(ScalingTest, AShapeOfTwoParametersHasOneForecast) {
  Results results{.catalogue = {{.name = "p",
                                 .parameters = {{.name = "n", .usual = 100'000},
                                                {.name = "W", .usual = 100'000}},
                                 .shapes = {{"s", "", 2}},
                                 .approaches = {{"a"}}}}};
  results.catalogue[0].approaches[0].claims[Metric::kTime] = ParseFormula("n W", {"n", "W"});
  Series& series = results.SeriesOf({"p", "a", "s"});
  for (const std::int64_t size : {10, 30, 100, 300, 1000}) {
    // The two lines have different constants, and so would foretell different times.
    series.points.push_back({.at = {size, 100'000}, .values = {{Metric::kTime, 1e5 * size}}});
    series.points.push_back({.at = {100'000, size}, .values = {{Metric::kTime, 2e5 * size}}});
  }
  std::ranges::sort(series.points, {}, &Point::at);
  series.stops = {{{3000, 100'000}, StopReason::kTime}, {{100'000, 3000}, StopReason::kTime}};
  const std::vector<Race> races = RacesOf(results);
  ASSERT_EQ(races.size(), 2);
  EXPECT_THAT(ScalingOf(races[0]).forecasts,
              testing::ElementsAre("At n = 100,000, W = 100,000, a would need about 10.0 s"));
  EXPECT_THAT(ScalingOf(races[1]).forecasts, testing::IsEmpty());
}

class ScalingRowTest : public testing::Test, public MadeUpResults {
 protected:
  ScalingRowTest() {
    results.catalogue[0].parameters[0].usual = 50'000'000;
    results.catalogue[0].parameters[0].max = 100'000'000;
  }
  // A nanosecond a value, up to a million.
  void Linear(const std::string& approach, const std::string& claim) {
    Declare(approach, Rung::kNaive, claim);
    for (std::int64_t size = 10; size <= 1'000'000; size *= 10)
      Measure(approach, size, {1.0 * size});
  }
  Scaling Scaled() const { return ScalingOf(RacesOf(results).at(0)); }
  std::string InASecond(int row) const { return Scaled().rows.at(row).cells.at(7); }
};

TEST_F(ScalingRowTest, WhatGrowsTakesNoSizeAtAllForGranted) {
  Linear("fine", "n");
  Linear("hung", "n");
  StopAt("hung", 2'000'000, StopReason::kTime, "did not finish");
  EXPECT_EQ(InASecond(0), "~100M+");
  EXPECT_EQ(InASecond(1), "1M+");
  EXPECT_EQ(Scaled().rows[0].cells[8], "any");
}

TEST_F(ScalingRowTest, ABoundIsNoGroundForAForecast) {
  Declare("search", Rung::kNaive, "<= 2^n");
  for (const int size : {4, 8, 12}) Measure("search", size, {10.0 * size});
  StopAt("search", 16, StopReason::kTime).cause = StopCause::kBudget;
  EXPECT_THAT(Scaled().forecasts, testing::IsEmpty());
  EXPECT_EQ(InASecond(0), "12+");
}

TEST_F(ScalingRowTest, TheClaimNeverDecidesWhatIsSeen) {
  for (const char* claim : {"n", "n log n"}) {
    Declare(claim, Rung::kNaive, claim);
    for (const std::int64_t size : {1000, 1500, 2200, 3300})
      Measure(claim, size, {size * (size % 3 == 0 ? 1.1 : 1.0)}, {.stack_bytes = 300 + size / 8});
  }
  for (const GridRow& row : Scaled().rows) {
    EXPECT_EQ(row.cells[2], "?");
    EXPECT_EQ(row.cells[6], "?");
  }
}

}  // namespace
}  // namespace ladder::bench
