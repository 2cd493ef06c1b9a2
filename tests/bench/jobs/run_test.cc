#include "bench/jobs/run/run.h"

#include <map>

#include <gmock/gmock.h>

#include "bench/harness/suite/suite.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using testing::UnorderedElementsAre;

Results Measure(RunOptions options) {
  Suite suite(kFixtures);
  Progress progress;
  options.repetitions = options.repetitions.value_or(1);
  return CheckAndMeasure(suite, options, progress).results;
}

std::vector<Point> PointsOf(const Results& results, const std::string& approach) {
  const auto series = std::ranges::find(results.series, approach,
                                        [](const Series& each) { return each.id.approach; });
  return series == results.series.end() ? std::vector<Point>() : series->points;
}

std::vector<std::int64_t> SizesOf(const Results& results, const std::string& approach) {
  std::vector<std::int64_t> sizes;
  for (const Point& point : PointsOf(results, approach)) sizes.push_back(point.size());
  return sizes;
}

std::map<std::string, StopReason> Reasons(const Results& results) {
  std::map<std::string, StopReason> reasons;
  for (const Series& series : results.series) {
    if (series.stop()) reasons[series.id.approach] = series.stop()->reason;
  }
  return reasons;
}

TEST(RunTest, EachFaultOrLimitEndsThatApproachAlone) {
  const Results results =
      Measure({.selection = {.problems = {"late"},
                             .approaches = {"forward", "wrong", "crash", "hang", "deep", "hungry",
                                            "narrow", "negative"}},
               .sizes = {{100}, {20'000}, {30'000}},
               .call_seconds = 0.5,
               .launch = {.limits = {.memory_bytes = 100 << 20, .stack_bytes = 4 << 20}}});
  EXPECT_THAT(Reasons(results),
              UnorderedElementsAre(
                  Pair("wrong", StopReason::kWrong), Pair("crash", StopReason::kCrash),
                  Pair("hang", StopReason::kTime), Pair("deep", StopReason::kStack),
                  Pair("hungry", StopReason::kMemory), Pair("narrow", StopReason::kDeclined),
                  Pair("negative", StopReason::kCrash)));
  EXPECT_THAT(SizesOf(results, "forward"), ElementsAre(100, 20'000, 30'000));
  for (const Series& series : results.series) {
    SCOPED_TRACE(series.id.Name());
    for (const Point& point : series.points)
      EXPECT_THAT(point.checked_against, testing::Not(testing::AnyOf("", series.id.approach)));
    if (!series.stop()) continue;
    EXPECT_EQ(series.stop()->size(), 20'000);
    EXPECT_THAT(SizesOf(results, series.id.approach), ElementsAre(100));
  }
}

TEST(RunTest, AnApproachMeasuredAloneIsStillChecked) {
  const Results results = Measure({.selection = {.problems = {"late"}, .approaches = {"wrong"}},
                                   .sizes = {{20'000}},
                                   .call_seconds = 0.5});
  EXPECT_EQ(results.CountPoints(), 0);
  EXPECT_THAT(Reasons(results), ElementsAre(Pair("wrong", StopReason::kWrong)));
}

TEST(RunTest, ASizeThatOneApproachReachesIsUnchecked) {
  const Results results = Measure(
      {.selection = {.problems = {"lone"}, .approaches = {"far"}}, .sizes = {{10}, {20'000}}});
  ASSERT_EQ(results.CountPoints(), 2);
  EXPECT_EQ(PointsOf(results, "far")[0].checked_against, "near");
  EXPECT_EQ(PointsOf(results, "far")[1].checked_against, "");
}

TEST(RunTest, WhatFailsTheCrossCheckIsNeverTimed) {
  const Results results = Measure({.selection = {.problems = {"duel"}}});
  EXPECT_EQ(results.CountPoints(), 0);
  EXPECT_THAT(Reasons(results),
              ElementsAre(Pair("right", StopReason::kWrong), Pair("wrong", StopReason::kWrong)));
}

TEST(RunTest, ClimbsTheGridWithTheRepetitionsAskedFor) {
  const Results results = Measure({.selection = {.problems = {"lone"}, .approaches = {"far"}},
                                   .max_size = 20,
                                   .repetitions = 4});
  EXPECT_THAT(SizesOf(results, "far"), ElementsAre(1, 2, 5, 10, 20));
  for (const Point& point : PointsOf(results, "far")) {
    EXPECT_THAT(point.values.Samples(Metric::kTime), testing::SizeIs(4));
    EXPECT_LT(point.interval.value().low, point.time());
    EXPECT_GT(point.interval.value().high, point.time());
  }
  EXPECT_THAT(Reasons(results), IsEmpty());
}

TEST(RunTest, PinningLeavesTheWorkerOneCpu) {
  RunOptions options{.selection = {.problems = {"late"}, .approaches = {"pinned"}},
                     .sizes = {{20'000}},
                     .call_seconds = 0.5};
  if (AllowedCpus().size() > 1) {
    EXPECT_THAT(SizesOf(Measure(options), "pinned"), IsEmpty());
  }
  options.launch.pinned_cpu = AllowedCpus().back();
  EXPECT_THAT(SizesOf(Measure(options), "pinned"), ElementsAre(20'000));
}

TEST(RunTest, ASpentBudgetIsRecorded) {
  const Results results = Measure({.selection = {.problems = {"lone"}}, .budget_seconds = 1e-6});
  EXPECT_EQ(results.CountPoints(), 0);
  ASSERT_EQ(Reasons(results).size(), 2);
  EXPECT_EQ(results.series[0].stop()->cause, StopCause::kBudget);
}

}  // namespace

}  // namespace ladder::bench
