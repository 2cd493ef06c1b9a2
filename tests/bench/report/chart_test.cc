#include <set>
#include <string>
#include <vector>

#include <absl/strings/str_split.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/race/race.h"
#include "bench/jobs/publish.h"
#include "bench/report/chart/palette.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/sheet.h"
#include "bench/support/errors.h"
#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class ChartTest : public ::testing::Test, public MadeUpResults {
 protected:
  void MeasureLadder() {
    Declare("naive", Rung::kNaive, "2^n");
    Declare("table", Rung::kBottomUp);
    for (const int size : {1, 10, 20}) {
      Measure("naive", size, {1.0 * (1 << size)}, {.stack_bytes = 64 * size});
      Measure("table", size, {2.0 * size, 3.0 * size}, {.heap_bytes = 8 * size});
    }
    StopAt("naive", 30, StopReason::kTime);
  }

  std::string FirstSheet() const { return DrawSheets(results).at(0).svg; }

  std::vector<std::string> PanelsOnSheet() const {
    std::vector<std::string> titles;
    const Race race = RacesOf(results).at(0);
    for (const Panel& panel : PanelsOf(race, {})) {
      if (panel.on_sheet) titles.push_back(panel.title);
    }
    return titles;
  }
};

TEST_F(ChartTest, ExponentialApproachesGetAPanelOfTheirOwn) {
  MeasureLadder();
  EXPECT_THAT(PanelsOnSheet(), ElementsAre("Time", "Peak heap", "Peak stack", "Time per item",
                                           "Time, where exponential"));
}

TEST_F(ChartTest, TheKeyNamesWhoMetALimitAndNotWhoRanOutOfTime) {
  MeasureLadder();
  StopAt("table", 50, StopReason::kTime).cause = StopCause::kBudget;
  EXPECT_THAT(FirstSheet(), HasSubstr(">time limit: naive at n = 30<"));
  EXPECT_THAT(FirstSheet(), HasSubstr(">out of budget<"));
}

TEST_F(ChartTest, AllExponentialMeansLinearSizesThroughout) {
  Declare("naive", Rung::kNaive, "n!");
  Declare("outside", Rung::kProgram).claims.clear();
  for (const int size : {2, 4}) Measure("naive", size, {5});
  Measure("outside", 2, {5});
  EXPECT_THAT(PanelsOnSheet(), ElementsAre("Time", "Peak heap", "Peak stack"));
  EXPECT_THAT(FirstSheet(), HasSubstr("n, linear scale"));
}

TEST_F(ChartTest, WhatWasNotMeasuredHasNoPanel) {
  Declare("outside", std::nullopt).claims.clear();
  for (const int size : {2, 4}) Measure("outside", size, {5}).values = {{Metric::kTime, 5}};
  EXPECT_THAT(PanelsOnSheet(), ElementsAre("Time", "Time per item"));
}

TEST_F(ChartTest, ACurveThatBecomesUnknownHasNoSymbolOfAStop) {
  for (const int size : {1, 2}) Measure("a", size, {5});
  Measure("a", 4, {5}, {.stack_bytes = std::nullopt});
  StopAt("a", 8, StopReason::kMemory);
  const auto symbols = [&](const char* panel) {
    const std::vector<std::string> pieces =
        absl::StrSplit(DrawSlides(results, panel).at(0).svg, "class=\"symbol\"");
    return pieces.size() - 1;
  };
  EXPECT_EQ(symbols("time"), 2);  // One is in the key.
  EXPECT_EQ(symbols("stack"), 1);
}

TEST_F(ChartTest, OneSizeShowsItsFigures) {
  Measure("a", 1234, {2500});
  EXPECT_THAT(FirstSheet(), HasSubstr("at n = 1,234"));
  EXPECT_THAT(FirstSheet(), HasSubstr("2.50 µs"));
}

TEST_F(ChartTest, StemsAreSafeAndUnique) {
  for (const char* name : {"random", "../x", "A b", "a?b"}) {
    shape = name;
    Measure("a", 1, {1});
  }
  const auto stem = [](const char* text) { return Field(&Chart::file_stem, text); };
  EXPECT_THAT(DrawSheets(results), ElementsAre(stem("game.random"), stem("game.___x"),
                                               stem("game.A_b"), stem("game.a_b-2")));
}

TEST_F(ChartTest, DashesTellTwoOnARungApartAndColoursMore) {
  Declare("memoized", Rung::kMemoized);
  Declare("memoized-array", Rung::kMemoized);
  const ProblemInfo& problem = results.catalogue[0];
  const Pen first = PenFor(problem, problem.approaches[0]);
  EXPECT_EQ(first.color, PenFor(problem, problem.approaches[1]).color);
  EXPECT_NE(first.dashes, PenFor(problem, problem.approaches[1]).dashes);

  Declare("memoized-map", Rung::kMemoized);
  Declare("table", Rung::kBottomUp);
  Declare("no-rung", std::nullopt);
  std::set<int> colors;
  for (const ApproachInfo& each : problem.approaches) colors.insert(PenFor(problem, each).color);
  EXPECT_EQ(colors.size(), 5);
  EXPECT_EQ(PenFor(problem, problem.approaches[0]).color, first.color);
}

TEST_F(ChartTest, ASlideHasOnePanelAndItsShapesDescription) {
  MeasureLadder();
  results.catalogue[0].shapes[0].summary = "values drawn by lot";
  const Chart slide = DrawSlides(results, "heap").at(0);
  EXPECT_EQ(slide.file_stem, "game.random.heap");
  EXPECT_THAT(slide.svg, testing::AllOf(HasSubstr(R"(width="1280" height="720")"),
                                        HasSubstr("values drawn by lot"), HasSubstr("peak heap"),
                                        Not(HasSubstr(" ns<"))));
  EXPECT_THAT([&] { DrawSlides(results, "haep"); },
              testing::ThrowsMessage<UsageError>(HasSubstr("Choose from: time, heap, stack")));
}

TEST_F(ChartTest, MarksWhereEachCacheIsOutgrown) {
  results.context.platform.caches = {
      {"Data", 1, 150}, {"Instruction", 3, 150}, {"Unified", 2, 1500}};
  for (const std::int64_t size : {10, 100, 1'000})
    Measure("a", size, {1}, {.heap_bytes = size, .data_bytes = size, .work = size});
  EXPECT_THAT(DrawSlides(results, "time-per-step").at(0).svg,
              testing::AllOf(testing::ContainsRegex(">L1<.*>L2<"), Not(HasSubstr(">L3<"))));
}

TEST_F(ChartTest, ConvertsToEachFormat) {
  MeasureLadder();
  results.context.platform = {.compiler = "g++ 12", .flags = "-O3", .cpu = "Zilog Z80"};
  EXPECT_THAT(FirstSheet(), HasSubstr("Zilog Z80 · g++ 12 · -O3"));
  EXPECT_THAT(ChartFiles(DrawSheets(results), "png").at("game.random.png"), StartsWith("\x89PNG"));
  EXPECT_THAT(ChartFiles(DrawSheets(results), "pdf").at("game.random.pdf"), StartsWith("%PDF"));
}

TEST_F(ChartTest, DrawsARaceWithNoMeasurement) {
  StopAt("a", 5, StopReason::kCrash);
  EXPECT_THAT(FirstSheet(), HasSubstr("crash: a at n = 5"));
}

TEST_F(ChartTest, NamesStayText) {
  shape = "\"q\" {{ink}} Ж\n\x01\xff]]>";
  for (const int size : {1, 2}) Measure("<b>&#x", size, {1});
  EXPECT_THAT(FirstSheet(), HasSubstr("&quot;q&quot; {{ink}} Ж \uFFFD\uFFFD]]&gt;<"));
  EXPECT_THAT(FirstSheet(), HasSubstr(">&lt;b&gt;&amp;#x<"));
  EXPECT_NO_THROW(ChartFiles(DrawSheets(results), "png"));  // It is well formed.
}

}  // namespace
}  // namespace ladder::bench
