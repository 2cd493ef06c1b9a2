#include "bench/analyze/race/noise.h"

#include <gtest/gtest.h>

#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

class NoiseTest : public ::testing::Test, public MadeUpResults {
 protected:
  NoiseTest() {
    for (int size = 1; size <= 10; ++size)
      Measure("a", size, {99, 100, 101}).values.Add(Metric::kCpuTime, 99);
    results.context.platform.num_cpus = 2;
    results.context.load_avg = {1.5, 9, 9};
  }
};

TEST_F(NoiseTest, AFewDisturbedCasesAreNoSign) {
  results.series[0].points[0].values.Set(Metric::kTime, {50, 100, 150});
  results.series[0].points[1].values.Set(Metric::kCpuTime, {50});
  EXPECT_EQ(NoiseOf(results), Noise{});
  EXPECT_EQ(NoiseOf(Results{}), Noise{});
}

TEST_F(NoiseTest, FindsWideSpreads) {
  for (int i = 0; i < 3; ++i) results.series[0].points[i].values.Set(Metric::kTime, {50, 100, 150});
  EXPECT_EQ(NoiseOf(results), Noise{.wide_share = 0.3});
}

TEST_F(NoiseTest, TheIntervalsOfAQuietMachineAreNoSign) {
  for (Point& point : results.series[0].points) point.interval = {93, 107};
  EXPECT_EQ(NoiseOf(results), Noise{});
  for (Point& point : results.series[0].points) point.interval = {88, 113};
  EXPECT_EQ(NoiseOf(results), Noise{.wide_share = 1});
}

TEST_F(NoiseTest, FindsWaitingWhereCpuTimeIsKnown) {
  for (int i = 0; i < 2; ++i) results.series[0].points[i].values.Set(Metric::kCpuTime, {50});
  results.series[0].points[2].values.Set(Metric::kCpuTime, {});
  EXPECT_EQ(NoiseOf(results), Noise{.waiting_share = 0.2});
}

TEST_F(NoiseTest, FindsLoadAndFrequencyScaling) {
  results.context.load_avg[0] = 2.5;
  results.context.platform.cpu_scaling_enabled = true;
  EXPECT_EQ(NoiseOf(results), (Noise{.load = 2.5, .frequency_scaling = true}));
}

}  // namespace
}  // namespace ladder::bench
