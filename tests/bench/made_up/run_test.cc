// `run` on a made-up machine with slow spells.

#include "bench/jobs/run/run.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "bench/analyze/race/ranking.h"
#include "bench/jobs/outside/measure_benchmark.h"
#include "bench/results/formats/outside/benchmark_json.h"
#include "bench/support/quantile.h"
#include "tests/bench/made_up/machine.h"

namespace ladder::bench {
namespace {

// Equally quick on the quiet machine, and unequally slow in a spell.
std::vector<MadeUpCode> UnequallyTouchy(int count) {
  std::vector<MadeUpCode> codes(count);
  for (int i = 0; i < count; ++i)
    codes[i] = {.name = "a" + std::to_string(i), .touchiness = 0.9 * i / count};
  return codes;
}

Results RunOn(Machine& machine, const std::vector<MadeUpCode>& codes, double seconds,
              std::uint64_t seed = 1) {
  MadeUpHarness harness(machine, codes);
  Progress progress;
  return CheckAndMeasure(harness, {.budget_seconds = seconds, .order_seed = seed}, progress)
      .results;
}

const Series& SeriesNamed(const Results& results, const std::string& approach) {
  return *std::ranges::find(results.series, approach,
                            [](const Series& each) { return each.id.approach; });
}

TEST(MadeUpRun, RatiosRepeatThroughSlowSpellsAndIntervalsHold) {
  int ratios = 0;
  int right = 0;
  int held = 0;
  std::vector<double> widths;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Machine machine(seed);
    const Results results = RunOn(machine, UnequallyTouchy(12), 24, seed);
    for (const Point& touchy : SeriesNamed(results, "a11").points) {
      const Point* const steady = SeriesNamed(results, "a0").At(touchy.size());
      ++ratios;
      right += std::abs(touchy.time() / steady->time() - 1) < 0.025;
      held += touchy.interval->low <= steady->time() && steady->time() <= touchy.interval->high;
      widths.push_back(touchy.interval->high / touchy.interval->low);
    }
  }
  EXPECT_GE(ratios, 5 * 18);
  EXPECT_GE(right, 0.95 * ratios);
  EXPECT_GE(held, 0.95 * ratios);
  EXPECT_LT(Median(widths), 1.25);
}

TEST(MadeUpRun, OnlyAShortBudgetGivesUpEarlyOnWhatALooseClaimCannotForetell) {
  const auto limit_ns = [](const std::string& claim, double budget) {
    Machine machine(1);
    std::vector<MadeUpCode> codes = UnequallyTouchy(12);
    codes[0] = {.name = "a0", .claim = claim, .hangs_from = 1000};
    const Stop stop = *SeriesNamed(RunOn(machine, codes, budget), "a0").stop();
    EXPECT_EQ(stop.size(), 1000);
    return stop.limit_ns;
  };
  EXPECT_EQ(limit_ns("<= n", 12), 0.15e9);
  EXPECT_GT(limit_ns("n", 12), 0.5e9);
  EXPECT_EQ(limit_ns("<= n", 120), 1e9);
}

TEST(MadeUpRun, ATimeStandsThoughCountingItsWorkWouldOutlastTheBudget) {
  Machine machine(1);
  // A call takes 0.2 s, and its count 20 s.
  MadeUpHarness harness(machine, {{.name = "a0", .ns = 0.02, .power = 2, .claim = "n^2"}});
  Progress progress;
  const Results results =
      CheckAndMeasure(harness, {.sizes = {{100'000}}, .budget_seconds = 12}, progress).results;
  const Point* const point = SeriesNamed(results, "a0").At(100'000);
  ASSERT_NE(point, nullptr);
  EXPECT_NEAR(point->time(), 0.2e9, 0.1e9);
  EXPECT_FALSE(point->values.Has(Metric::kWork));
}

TEST(MadeUpRun, OneGaugeServesAllLaunches) {
  Machine machine(1);
  MadeUpHarness harness(machine, UnequallyTouchy(3));
  int readings = 0;
  int remembered = 0;
  RunOptions options = {.budget_seconds = 12};
  options.gauge = [&, own = 0]() mutable {
    ++readings;
    remembered = ++own;
    return CpuLoad{.load = machine.Load()};
  };
  Progress progress;
  CheckAndMeasure(harness, options, progress);
  EXPECT_GT(readings, 100);
  EXPECT_EQ(remembered, readings);
}

TEST(MadeUpRun, RareQuietMomentsAreSharedOutByTheGauge) {
  const auto share_right = [](bool is_gauged) {
    double ratios = 0;
    double right = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
      Machine machine(seed);
      machine.longest_quiet = 0.12;
      MadeUpHarness harness(machine, UnequallyTouchy(12));
      RunOptions options = {.budget_seconds = 24, .order_seed = seed};
      if (is_gauged) options.gauge = [&] { return CpuLoad{.load = machine.Load()}; };
      Progress progress;
      const Results results = CheckAndMeasure(harness, options, progress).results;
      for (const Point& touchy : SeriesNamed(results, "a11").points) {
        ++ratios;
        right += std::abs(touchy.time() / SeriesNamed(results, "a0").At(touchy.size())->time() -
                          1) < 0.05;
      }
    }
    return right / ratios;
  };
  EXPECT_GE(share_right(true), 0.85);
  EXPECT_GT(share_right(true), share_right(false) + 0.1);
}

TEST(MadeUpRun, KeepsToTheBudgetAndToTheWorkersAllowed) {
  for (const double seconds : {0.5, 3.0, 24.0}) {
    Machine machine(1);
    RunOn(machine, UnequallyTouchy(12), seconds);
    EXPECT_LE(machine.now(), seconds);
    EXPECT_GE(machine.now(), 0.7 * seconds - 0.2);
    EXPECT_LE(machine.most_alive, std::max(12.0, 15 * seconds));
  }
}

TEST(MadeUpRun, EndsEarlyOnceThereAreEnoughRounds) {
  Machine machine(1);
  RunOn(machine, UnequallyTouchy(2), 180);
  EXPECT_LT(machine.now(), 60);
}

const std::vector<MadeUpCode> kUnequalRivals = {{.name = "cubic", .power = 3, .claim = "n^3"},
                                                {.name = "square", .power = 2, .claim = "n^2"},
                                                {.name = "slow", .ns = 24},
                                                {.name = "close", .ns = 2.2},
                                                {.name = "quick", .ns = 2}};

TEST(MadeUpRun, AtEverySizeEachRivalIsMeasuredOrKnownToLose) {
  for (const double seconds : {2.0, 4.0, 10.0, 30.0}) {
    Machine machine(1);
    const Results results = RunOn(machine, kUnequalRivals, seconds);
    for (const Series& one : results.series) {
      for (const Point& point : one.points) {
        double best = point.time();
        for (const Series& rival : results.series)
          best = std::min(best, rival.At(point.size()) ? rival.At(point.size())->time() : best);
        for (const Series& rival : results.series) {
          EXPECT_TRUE(rival.At(point.size()) || IsKnownToLose(rival, point.at, best))
              << rival.id.approach << " at " << point.size() << " in " << seconds << " s";
        }
      }
    }
  }
}

TEST(MadeUpRun, HowFarAnApproachGetsDoesNotHangOnItsPlaceInTheQueue) {
  const auto reach = [](const std::vector<MadeUpCode>& codes) {
    Machine machine(1);
    const Results results = RunOn(machine, codes, 10);
    const Series& square = SeriesNamed(results, "square");
    EXPECT_EQ(square.stop()->cause, StopCause::kApproach);
    return square.stop()->size();
  };
  EXPECT_EQ(reach(kUnequalRivals), reach({kUnequalRivals.rbegin(), kUnequalRivals.rend()}));
}

TEST(MadeUpRun, WrongAnswersAreBlamedAndNeverTimed) {
  Machine machine(1);
  const Results results = RunOn(machine,
                                {{.name = "a"},
                                 {.name = "b"},
                                 {.name = "late", .wrong_from = 50'000},
                                 {.name = "cheat", .skips_timed_calls = true}},
                                10);
  EXPECT_FALSE(SeriesNamed(results, "a").HasFault());
  EXPECT_EQ(SeriesNamed(results, "late").stop()->size(), 50'000);
  EXPECT_EQ(SeriesNamed(results, "late").points.back().size(), 20'000);
  EXPECT_TRUE(SeriesNamed(results, "cheat").HasFault());
  EXPECT_THAT(SeriesNamed(results, "cheat").points, testing::IsEmpty());
}

TEST(MadeUpRun, TheCasesOfAnyProgramGetQuietTimesAndIntervals) {
  Machine machine(1);
  MadeUpHarness program(machine, UnequallyTouchy(12), /*is_suite=*/false);
  Progress progress;
  const Results results =
      ParseBenchmarkJson(MeasureBenchmark(program, {}, Deadline(10), progress).json, "");
  ASSERT_EQ(results.CountPoints(), 12);
  for (const Series& series : results.series) {
    EXPECT_NEAR(series.points[0].time(), 10'150, 250);
    EXPECT_LT(series.points[0].interval.value().low, 10'150);
    EXPECT_GT(series.points[0].interval.value().high, 10'150);
  }
}

}  // namespace

}  // namespace ladder::bench
