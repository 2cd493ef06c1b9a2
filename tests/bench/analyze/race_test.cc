#include "bench/analyze/race/race.h"

#include <gmock/gmock.h>

#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::Property;

TEST(RacesOf, FollowsTheCatalogue) {
  MadeUpResults run;
  run.Declare("slow", Rung::kNaive);
  run.Declare("untried", Rung::kMemoized);
  run.Measure("fast", 20, {1});
  run.Measure("fast", 10, {1});
  run.StopAt("slow", 10, StopReason::kTime);
  run.shape = "own-file";
  run.Measure("fast", 7, {1});

  const std::vector<Race> races = RacesOf(run.results);
  ASSERT_THAT(races, ElementsAre(Field(&Race::shape, "random"), Field(&Race::shape, "own-file")));
  ASSERT_THAT(races[0].entrants,
              ElementsAre(Property(&Entrant::Name, "slow"), Property(&Entrant::Name, "fast")));
  EXPECT_THAT(races[0].Sizes(), ElementsAre(10, 20));
  EXPECT_EQ(races[0].entrants[1].At(10)->size(), 10);
  EXPECT_EQ(races[0].entrants[1].At(15), nullptr);
}

TEST(RacesOf, TakesTheClaimsOfTheShape) {
  MadeUpResults run;
  run.Measure("a", 1, {1});
  run.results.catalogue[0].approaches[0].by_shape["random"][Metric::kTime] = ParseClaim("n^2");
  EXPECT_EQ(ToString(*RacesOf(run.results)[0].entrants[0].ClaimOf(Metric::kTime)), "n^2");
}

TEST(RacesOf, AFarStopDoesNotEndALineThatHasOutrunALimit) {
  MadeUpResults run;
  for (const char* approach : {"late", "timely"}) {
    for (const int size : {10, 100}) run.Measure(approach, size, {1.0 * size});
  }
  run.StopAt("late", 50, StopReason::kTime);
  run.StopAt("late", 50'000, StopReason::kTime);
  run.StopAt("timely", 200, StopReason::kTime);
  const Race race = RacesOf(run.results).at(0);
  EXPECT_EQ(race.entrants[0].stop(), nullptr);
  EXPECT_EQ(race.entrants[1].stopped_at, Arguments{200});
}

TEST(RacesOf, NeverHidesAFaultBehindAnotherStop) {
  MadeUpResults run;
  run.StopAt("a", 10, StopReason::kDeclined);
  run.StopAt("a", 20, StopReason::kWrong);
  EXPECT_TRUE(RacesOf(run.results)[0].entrants[0].HasFault());
}

}  // namespace
}  // namespace ladder::bench
