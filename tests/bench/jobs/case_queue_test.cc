#include "bench/jobs/run/case_queue.h"

#include <algorithm>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/jobs/run/plan_cases.h"

namespace ladder::bench {
namespace {

class CaseQueueTest : public testing::Test {
 protected:
  // The sizes in the order in which they are taken, if a call takes as many nanoseconds as claimed.
  std::vector<Arguments> Climb(const std::string& claim) {
    problem_.shapes = {{"s", "", problem_.parameters.size()}};
    problem_.approaches = {
        {.name = "a", .claims = {{Metric::kTime, ParseFormula(claim, problem_.ParameterNames())}}}};
    SeriesPlan plan = {&problem_, problem_.approaches.data(), "s"};
    plan.cases = CasesToClimb(plan, Density::kFull, 1'000'000);
    const SweepSettings settings = {.call_seconds = 1, .dear_seconds = 0.01};
    CaseQueue queue(plan, settings, series_);
    std::vector<Arguments> taken;
    while (!queue.candidates().empty()) {
      const NextCase next = std::ranges::min(queue.candidates(), {}, &NextCase::price);
      const Point point = {.at = next.at,
                           .values = {{Metric::kTime, *plan.approach->StepsOn("s", next.at)}}};
      series_.points.insert(std::ranges::upper_bound(series_.points, point.at, {}, &Point::at),
                            point);
      queue.Remove(point, 0);
      taken.push_back(point.at);
    }
    return taken;
  }

  ProblemInfo problem_ = {.name = "p", .parameters = {{.usual = 30'000, .max = 1'000'000}}};
  Series series_{};
};

TEST_F(CaseQueueTest, TheUsualSizeComesBeforeTheDearSizesBelowIt) {
  const std::vector<Arguments> taken = Climb("n^2");
  EXPECT_LT(std::ranges::find(taken, Arguments{30'000}),
            std::ranges::find(taken, Arguments{10'000}));
  EXPECT_THAT(taken, testing::Contains(Arguments{20'000}));
  ASSERT_EQ(series_.stops.size(), 1);
  EXPECT_EQ(series_.stops[0].size(), 50'000);
}

TEST_F(CaseQueueTest, AnExponentialMeetsTheOthersOnTheirGrid) {
  EXPECT_THAT(Climb("1.3^n"), testing::IsSupersetOf({Arguments{10}, {20}, {50}}));
  EXPECT_LT(series_.points.back().time(), 1e9);
}

TEST_F(CaseQueueTest, ALimitOnTheMapDoesNotEndACurve) {
  problem_.parameters = {{"n", "", 10'000, 1'000'000}, {"W", "", 10'000, 1'000'000}};
  const std::vector<Arguments> taken = Climb("n W");
  EXPECT_THAT(taken,
              testing::IsSupersetOf({Arguments{10'000, 50'000}, {50'000, 10'000}, {10, 100'000}}));
  EXPECT_THAT(taken, testing::Not(testing::Contains(Arguments{100'000, 100'000})));
}

}  // namespace
}  // namespace ladder::bench
