#include "bench/jobs/run/run.h"

#include <map>

#include <gmock/gmock.h>

#include "bench/process/suite.h"
#include "tests/support/harness.h"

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

std::vector<std::int64_t> SizesOf(const Results& results, const std::string& approach) {
  std::vector<std::int64_t> sizes;
  for (const Measurement& measurement : results.measurements) {
    if (measurement.id.approach == approach) sizes.push_back(measurement.id.size);
  }
  return sizes;
}

std::map<std::string, StopReason> Reasons(const Results& results) {
  std::map<std::string, StopReason> reasons;
  for (const Stop& stop : results.stops) reasons[stop.id.approach] = stop.reason;
  return reasons;
}

TEST(RunTest, EachFaultOrLimitEndsThatApproachAlone) {
  const Results results =
      Measure({.selection = {.problems = {"late"},
                             .approaches = {"forward", "wrong", "crash", "hang", "deep", "hungry",
                                            "narrow", "negative"}},
               .sizes = {100, 20'000, 30'000},
               .call_seconds = 0.5,
               .launch = {.limits = {.memory_bytes = 100 << 20, .stack_bytes = 4 << 20}}});
  EXPECT_THAT(Reasons(results),
              UnorderedElementsAre(
                  Pair("wrong", StopReason::kWrong), Pair("crash", StopReason::kCrash),
                  Pair("hang", StopReason::kTime), Pair("deep", StopReason::kStack),
                  Pair("hungry", StopReason::kMemory), Pair("narrow", StopReason::kDeclined),
                  Pair("negative", StopReason::kCrash)));
  for (const Stop& stop : results.stops) {
    EXPECT_EQ(stop.id.size, 20'000) << stop.id.Name();
    EXPECT_THAT(SizesOf(results, stop.id.approach), ElementsAre(100)) << stop.id.Name();
  }
  EXPECT_THAT(SizesOf(results, "forward"), ElementsAre(100, 20'000, 30'000));
  for (const Measurement& measurement : results.measurements) {
    EXPECT_THAT(measurement.checked_against,
                testing::Not(testing::AnyOf("", measurement.id.approach)));
  }
}

TEST(RunTest, AnApproachMeasuredAloneIsStillChecked) {
  const Results results = Measure({.selection = {.problems = {"late"}, .approaches = {"wrong"}},
                                   .sizes = {20'000},
                                   .call_seconds = 0.5});
  EXPECT_THAT(results.measurements, IsEmpty());
  EXPECT_THAT(Reasons(results), ElementsAre(Pair("wrong", StopReason::kWrong)));
}

TEST(RunTest, ASizeThatOneApproachReachesIsUnchecked) {
  const Results results =
      Measure({.selection = {.problems = {"lone"}, .approaches = {"far"}}, .sizes = {10, 20'000}});
  ASSERT_EQ(results.measurements.size(), 2);
  EXPECT_EQ(results.measurements[0].checked_against, "near");
  EXPECT_EQ(results.measurements[1].checked_against, "");
}

TEST(RunTest, WhatFailsTheCrossCheckIsNeverTimed) {
  const Results results = Measure({.selection = {.problems = {"duel"}}});
  EXPECT_THAT(results.measurements, IsEmpty());
  EXPECT_THAT(Reasons(results),
              ElementsAre(Pair("right", StopReason::kWrong), Pair("wrong", StopReason::kWrong)));
}

TEST(RunTest, ClimbsTheGridWithTheRepetitionsAskedFor) {
  const Results results = Measure({.selection = {.problems = {"lone"}, .approaches = {"far"}},
                                   .max_size = 20,
                                   .repetitions = 4});
  EXPECT_THAT(SizesOf(results, "far"), ElementsAre(1, 2, 5, 10, 20));
  EXPECT_THAT(results.measurements,
              testing::Each(testing::Field(&Measurement::samples, testing::SizeIs(4))));
  EXPECT_THAT(results.stops, IsEmpty());
}

TEST(RunTest, PinningLeavesTheWorkerOneCpu) {
  RunOptions options{.selection = {.problems = {"late"}, .approaches = {"pinned"}},
                     .sizes = {20'000},
                     .call_seconds = 0.5};
  if (AllowedCpus().size() > 1) {
    EXPECT_THAT(SizesOf(Measure(options), "pinned"), IsEmpty());
  }
  options.launch.pinned_cpu = AllowedCpus().back();
  EXPECT_THAT(SizesOf(Measure(options), "pinned"), ElementsAre(20'000));
}

TEST(RunTest, ASpentBudgetIsRecorded) {
  const Results results = Measure({.selection = {.problems = {"lone"}}, .budget_seconds = 1e-6});
  EXPECT_THAT(results.measurements, IsEmpty());
  ASSERT_EQ(results.stops.size(), 2);
  EXPECT_EQ(results.stops[0].detail, "the budget ran out");
}

}  // namespace

}  // namespace ladder::bench
