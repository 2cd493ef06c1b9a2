#include "bench/analyze/race/ranking.h"

#include <gmock/gmock.h>

#include "bench/analyze/race/crossover.h"
#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> Names(const std::vector<const Entrant*>& winners) {
  std::vector<std::string> names;
  names.reserve(winners.size());
  for (const Entrant* series : winners) names.push_back(series->Name());
  return names;
}

class RankingTest : public ::testing::Test, public MadeUpResults {
 protected:
  const Race& TheRace() {
    races_ = RacesOf(results);
    return races_.front();
  }

 private:
  std::vector<Race> races_;
};

TEST_F(RankingTest, TiesOnlyThoseThatOverlapTheFastest) {
  Measure("overlaps-second", 100, {13, 15, 17});
  Measure("second", 100, {9, 12, 18});
  Measure("first", 100, {8, 10, 12});
  EXPECT_THAT(Names(RankAt(TheRace(), 100).fastest), ElementsAre("first", "second"));
}

TEST_F(RankingTest, ALoneReversalIsATie) {
  for (const int size : {50, 100, 200, 500}) {
    Measure("steady", size, {2.0 * size});
    Measure("disturbed", size, {size == 100 || size == 500 ? 4.0 * size : size});
  }
  EXPECT_THAT(Names(RankAt(TheRace(), 100).fastest), ElementsAre("steady", "disturbed"));
  EXPECT_THAT(Names(RankAt(TheRace(), 500).fastest), ElementsAre("steady"));
}

TEST_F(RankingTest, NobodyWinsBecauseTheLeaderRanOutOfTime) {
  Measure("quick", 50, {1});
  StopAt("quick", 100, StopReason::kTime).cause = StopCause::kBudget;
  for (const char* slow : {"slow", "slower"}) {
    Measure(slow, 50, {10});
    Measure(slow, 100, {20});
  }
  EXPECT_EQ(TellingSize(TheRace()), 50);
  EXPECT_EQ(LargestSharedSize(TheRace()), 50);
}

TEST_F(RankingTest, LeanestCountsHeapAndStackButNotAFrame) {
  Measure("deep", 100, {1}, {.stack_bytes = 4000});
  Measure("table", 100, {1}, {.heap_bytes = 800});
  Measure("frame", 100, {1}, {.stack_bytes = 120});
  Measure("registers", 100, {1});
  EXPECT_THAT(Names(RankAt(TheRace(), 100).leanest), ElementsAre("registers", "frame"));
}

TEST_F(RankingTest, LargeAmountsOfMemoryTieWithinOnePercent) {
  Measure("a", 100, {1}, {.heap_bytes = 1'000'000});
  Measure("b", 100, {1}, {.heap_bytes = 1'009'000});
  Measure("c", 100, {1}, {.heap_bytes = 1'011'000});
  EXPECT_THAT(Names(RankAt(TheRace(), 100).leanest), ElementsAre("a", "b"));
}

TEST_F(RankingTest, ToOutclassIsToWinClearlyOnOneCountAndNotLoseOnTheOther) {
  Measure("fast", 1, {10}, {.heap_bytes = 9000});
  Measure("lean", 1, {50}, {.stack_bytes = 32});
  Measure("slow", 1, {90}, {.stack_bytes = 32});
  Measure("nearly-as-lean", 1, {50}, {.stack_bytes = 48});
  Measure("wrong", 1, {1});
  StopAt("wrong", 2, StopReason::kWrong);
  std::vector<std::string> wins;
  const Race& race = TheRace();
  for (const Entrant& one : race.entrants) {
    for (const Entrant& other : race.entrants) {
      if (Outclasses(one, other, 1)) wins.push_back(one.Name() + " over " + other.Name());
    }
  }
  EXPECT_THAT(wins, ElementsAre("lean over slow"));
}

TEST_F(RankingTest, AFaultAtAnySizeDisqualifies) {
  Measure("right", 100, {50});
  Measure("wrong", 100, {1});
  StopAt("wrong", 200, StopReason::kWrong);
  EXPECT_THAT(Names(RankAt(TheRace(), 100).fastest), ElementsAre("right"));
  EXPECT_EQ(LargestSharedSize(TheRace()), std::nullopt);
}

TEST_F(RankingTest, TellingSizeIsTheUsualLimitOrElseTheNearestShared) {
  for (const int size : {10, 20, 5000}) {
    Measure("a", size, {1});
    Measure("b", size, {1});
  }
  Measure("b", 90, {1});
  EXPECT_EQ(TellingSize(TheRace()), 20);
  EXPECT_EQ(LargestSharedSize(TheRace()), 5000);
  Measure("a", 100, {1});
  Measure("b", 100, {1});
  EXPECT_EQ(TellingSize(TheRace()), 100);
}

TEST_F(RankingTest, ATieIsNeverGivenToTheSlower) {
  Measure("hungry", 100, {8, 10, 12}, {.heap_bytes = 9000});
  Measure("plain", 100, {9, 11, 13}, {.stack_bytes = 64});
  Measure("clever", 100, {8, 9, 12});
  EXPECT_EQ(Pick(TheRace())->Name(), "clever");
}

TEST_F(RankingTest, AnIntervalTakesThePlaceOfTheQuartiles) {
  Measure("first", 100, {10, 10, 10}).interval = {8, 12};
  Measure("second", 100, {13, 13, 13}).interval = {11, 15};
  Measure("third", 100, {9, 14, 30}).interval = {13, 15};
  EXPECT_THAT(Names(RankAt(TheRace(), 100).fastest), ElementsAre("first", "second"));
}

// It was not the leader at the size before, and may be at this one.
TEST_F(RankingTest, ARivalThatTheBudgetSkippedIsNotBeaten) {
  Measure("skipped", 50, {3});
  StopAt("skipped", 100, StopReason::kTime).cause = StopCause::kBudget;
  for (const char* other : {"a", "b"}) {
    Measure(other, 50, {2});
    Measure(other, 100, {20});
  }
  EXPECT_EQ(TellingSize(TheRace()), 50);
}

TEST_F(RankingTest, ARivalThatIsSlowerOnASmallerInputIs) {
  Measure("skipped", 50, {30});
  StopAt("skipped", 100, StopReason::kTime).cause = StopCause::kBudget;
  for (const char* other : {"a", "b"}) Measure(other, 100, {20});
  EXPECT_EQ(TellingSize(TheRace()), 100);
}

TEST_F(RankingTest, OneSpikeMakesNoCrossover) {
  for (const int size : {10, 20, 50, 100}) {
    Measure("slow", size, {10.0 * size});
    Measure("quick", size, {size == 20 ? 30.0 * size : size});
  }
  EXPECT_EQ(OvertakingSize(SeriesOf("quick"), SeriesOf("slow")), std::nullopt);
}

TEST_F(RankingTest, NothingWinsWithoutAMeasurement) {
  StopAt("a", 100, StopReason::kTime);
  EXPECT_EQ(TellingSize(TheRace()), std::nullopt);
  EXPECT_EQ(Pick(TheRace()), nullptr);
}

TEST(TellingSizeTest, PassesOverASizeThatIsNotOnTheLeadersGrid) {
  MadeUpResults run;
  for (const char* slow : {"slow", "slower"}) {
    for (const int size : {10, 90}) run.Measure(slow, size, {100.0 * size});
  }
  for (const int size : {10, 10'000}) run.Measure("quick", size, {1.0 * size});
  EXPECT_EQ(TellingSize(RacesOf(run.results).at(0)), 10);
}

}  // namespace
}  // namespace ladder::bench
