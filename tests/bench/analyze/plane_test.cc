#include "bench/analyze/race/plane.h"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/growth/outlook.h"
#include "bench/analyze/infer/size_layout.h"
#include "bench/analyze/race/break_even.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;

TEST(SizeLayoutTest, FindsALineForEachParameterAndLeavesTheRestToTheGrid) {
  std::set<Arguments> sizes = {{1, 50}, {5, 50}, {20, 50}, {20, 1}, {20, 7}};
  const std::set<Arguments> grid = {{10, 10}, {10, 100}, {100, 10}, {100, 100}, {900, 900}};
  sizes.insert(grid.begin(), grid.end());
  EXPECT_EQ(LayoutOf(sizes, {20, 50}).mapped, grid);
  EXPECT_THAT(LayoutOf(sizes, {20, 50}).lines, ElementsAre(Line{{20, 50}, 0}, Line{{20, 50}, 1}));
}

TEST(SizeLayoutTest, LeavesNoSizeOut) {
  EXPECT_THAT(LayoutOf({{2, 20}, {3, 7}, {5, 50}}, {9, 9}).lines,
              ElementsAre(Line{{5, 50}, std::nullopt}, Line{{3, 7}, 0}));
}

class PlaneTest : public testing::Test {
 protected:
  Series& SeriesNamed(const std::string& name) { return results_.SeriesOf({"p", name, "s"}); }

  void Measure(const std::string& name, const Arguments& at, double ns) {
    SeriesNamed(name).points.push_back({.at = at, .values = {{Metric::kTime, ns}}});
  }

  // By rising size.
  std::string Winners() const {
    const std::vector<Race> races = RacesOf(results_);
    std::string winners;
    for (const PlaneCell& cell : FastestOnPlane(races[0], [](const Entrant&) { return true; }))
      winners += cell.times[0].entrant->Name() + (cell.times[0].is_sure ? " " : "? ");
    return winners;
  }

  Results results_{.catalogue = {{.name = "p",
                                  .parameters = {{"n"}, {"W"}},
                                  .shapes = {{"s", "", 2}},
                                  .approaches = {{"a"}, {"b"}}}}};
};

TEST_F(PlaneTest, AWinnerIsSureOnlyIfEachRivalIsMeasuredOrKnownToLose) {
  for (const Arguments& at : {Arguments{1, 1}, {1, 2}, {2, 1}, {2, 2}})
    Measure("a", at, 100.0 * at[1]);
  Measure("b", {1, 1}, 150);
  Measure("b", {1, 2}, 150);
  // At {2, 1}, b is slower on a smaller input already.
  EXPECT_EQ(Winners(), "a b a a? ");
  SeriesNamed("b").stops = {{.at = {2, 1}, .cause = StopCause::kBudget}};
  EXPECT_EQ(Winners(), "a b a a? ");
  SeriesNamed("b").stops = {{.at = {2, 1}, .limit_ns = 160}};
  EXPECT_EQ(Winners(), "a b a a? ");
  SeriesNamed("b").stops = {{.at = {2, 1}, .limit_ns = 250}};
  EXPECT_EQ(Winners(), "a b a a ");
  SeriesNamed("b").stops = {{.at = {2, 1}, .reason = StopReason::kWrong}};
  EXPECT_EQ(Winners(), "a a a a ");
}

TEST_F(PlaneTest, AFaultOffTheLineStillShowsOnIt) {
  Measure("a", {1, 1}, 1);
  Measure("a", {2, 1}, 1);
  SeriesNamed("a").stops = {{.at = {1, 900}, .reason = StopReason::kCrash}};
  const Entrant entrant = RacesOf(results_).at(0).entrants.at(0);
  EXPECT_TRUE(entrant.HasFault());
  EXPECT_THAT(entrant.stopped_at, ElementsAre(1, 900));
}

TEST_F(PlaneTest, ACostThatTheHeldParameterHidesIsNotCalledConstant) {
  for (std::int64_t n = 1; n <= 1000; n *= 2) Measure("a", {n, 1}, 1e6 + n);
  const Race race = RacesOf(results_).at(0);
  const Outlook outlook(results_.catalogue[0], race.entrants[0]);
  EXPECT_EQ(outlook.SightingOf(Metric::kTime)->seen, std::nullopt);
  EXPECT_EQ(outlook.NanosecondsAt(1e9), std::nullopt);
}

TEST_F(PlaneTest, ABoundIsNotMarkedUntilTheSizePassesTheOneThatIsHeld) {
  ProblemInfo& problem = results_.catalogue[0];
  problem.parameters[1].usual = 3000;
  problem.approaches[0].claims[Metric::kTime] = ParseFormula("<= n W", {"n", "W"});
  const auto is_marked = [&] {
    const Race race = RacesOf(results_).at(0);
    return Outlook(problem, race.entrants[0]).SightingOf(Metric::kTime)->refutes_claim;
  };
  std::int64_t n = 1;
  for (; n <= 3000; n *= 2) Measure("a", {n, 3000}, 1.0 * n * n);
  EXPECT_FALSE(is_marked());
  for (; n <= 50'000; n *= 2) Measure("a", {n, 3000}, 1.0 * n * n);
  EXPECT_TRUE(is_marked());
}

Point Phases(std::int64_t queries, double build_ns, double query_ns) {
  return {.at = {100, queries},
          .values = {{Metric::kBuildTime, build_ns}, {Metric::kQueryTime, query_ns}}};
}

TEST(BreakEvenTest, IsTheExtraBuildOverTheSavingOfAQuery) {
  const Series scan = {.id = {}, .points = {Phases(10, 1, 110)}};
  const Series table = {.id = {}, .points = {Phases(10, 50'001, 10)}};
  const Series worse = {.id = {}, .points = {Phases(10, 90'000, 10.5)}};
  const BreakEven found = BreakEvenOf({table, 100}, {scan, 100});
  EXPECT_TRUE(found.leads_in_the_end);
  EXPECT_NEAR(found.queries.value(), 500, 10);
  EXPECT_TRUE(BreakEvenOf({scan, 100}, {table, 100}).trails_in_the_end);
  EXPECT_EQ(BreakEvenOf({table, 100}, {worse, 100}).queries, std::nullopt);
  EXPECT_FALSE(BreakEvenOf({table, 100}, {table, 100}).leads_in_the_end);
  EXPECT_FALSE(StructureCost(table, 99).known());
}

TEST(BreakEvenTest, AllowsForWorkThatIsPutOffUntilTheFirstQueries) {
  const Series scan = {.id = {}, .points = {Phases(10, 1, 100)}};
  const Series lazy = {.id = {}, .points = {Phases(1, 1, 1e5), Phases(10'000, 1, 10)}};
  EXPECT_NEAR(BreakEvenOf({lazy, 100}, {scan, 100}).queries.value(), 1000, 25);
}

}  // namespace
}  // namespace ladder::bench
