#include "bench/analyze/growth/fit.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/analyze/growth/claims.h"
#include "bench/analyze/growth/classes.h"
#include "bench/analyze/growth/trend.h"
#include "bench/report/text/growth_text.h"
#include "bench/results/metric.h"
#include "ladder/claim.h"
#include "ladder/random.h"
#include "tests/bench/analyze/made_up_curves.h"

namespace ladder::bench {
namespace {

// Times of that class at sizes that rise by `step`, with 2% of noise.
Trend TimesOf(const std::string& growth, double first, double last, double step = 2) {
  Random random(1);
  Trend trend;
  const Growth parsed = ParseClaim(growth).growth;
  for (double size = first; size <= last;
       size = parsed.IsExponential() ? size + step : size * step) {
    trend.observations.push_back(
        {size, 3 * std::exp(parsed.LogAt(size)) * (0.98 + 0.04 * random.Fraction())});
  }
  return trend;
}

std::string ClassFitted(const Trend& trend) { return ClassOf(FitGrowth(trend)); }

TEST(FitTest, NamesEachUsualClassAndItsConstant) {
  for (const char* growth :
       {"1", "log n", "sqrt n", "n", "n log n", "n^1.5", "n^2", "n^2 log n", "n^3"}) {
    const Fit fit = FitGrowth(TimesOf(growth, 16, 1e6));
    EXPECT_EQ(ClassOf(fit), growth);
    EXPECT_NEAR(fit.constant, 3, 0.15) << growth;
  }
  for (const char* growth : {"1.62^n", "1.84^n", "2^n", "n 2^n", "3^n", "n!"})
    EXPECT_EQ(ClassFitted(TimesOf(growth, 4, 24, 1)), growth);
  EXPECT_EQ(ClassFitted(TimesOf("n^2.81", 16, 1e5)), "n^2.81");
}

TEST(FitTest, FindsWhateverAClaimCanName) {
  for (const char* growth :
       {"log^2 n", "log^3 n", "n log^2 n", "n^2 log^2 n", "sqrt n log n", "n^1.5 log n",
        "n^3 log n", "n^2.5", "n^5", "n^0.8", "n^1.58", "n^1.25 log n", "n^2 2^n", "n^3 2^n",
        "n 3^n", "n 1.5^n", "5^n", "n n!"}) {
    const Growth truth = ParseClaim(growth).growth;
    Trend exact = truth.IsExponential() ? TimesOf(growth, 4, 24, 1) : TimesOf(growth, 16, 1e7);
    for (auto& [size, value] : exact.observations) value = 3 * std::exp(truth.LogAt(size));
    for (const Metric metric : {Metric::kTime, Metric::kWork}) {
      exact.metric = metric;
      EXPECT_EQ(ClassFitted(exact), ToString(truth));
    }
  }
}

// The fitter was calibrated on the seeds below 1,500. Among 1,000 curves, a share is good to 2%.
TEST(FitTest, MostlyNamesTheTrueClassOfOtherCurvesAndHardlyEverRulesItOut) {
  int named = 0;
  int ruled_out = 0;
  for (int seed = 10'000; seed < 11'000; ++seed) {
    const auto [truth, trend] = MakeCurve(seed);
    const auto is_true = [&](const Growth& growth) {
      return std::is_eq(CompareGrowth(growth, truth));
    };
    const Fit fit = FitGrowth(trend);
    named += fit.growth && is_true(*fit.growth);
    ruled_out += fit.growth && !is_true(*fit.growth) && std::ranges::none_of(fit.also, is_true);
  }
  EXPECT_GE(named, 870);
  EXPECT_LE(ruled_out, 10);
}

TEST(FitTest, NoiseWidensTheRivals) {
  const auto rivals = [](double noise) {
    Random random(3);
    Trend trend = TimesOf("n^2", 100, 6400);
    for (auto& [size, value] : trend.observations)
      value = (2e5 + size * size) * (1 + noise * random.Fraction());
    Fit fit = FitGrowth(trend);
    if (fit.growth) fit.also.push_back(*fit.growth);
    EXPECT_THAT(fit.also, testing::Contains(Growth{.power = 2}));
    return fit.also.size();
  };
  EXPECT_LT(rivals(0.01), rivals(0.3));
  EXPECT_LT(rivals(0.3), rivals(1.5));
}

TEST(ClaimsTest, AContainerThatKeepsDoublingIsNotConstant) {
  Trend heap{.name = "", .metric = Metric::kHeap};
  for (int i = 0; i <= 18; ++i)
    heap.observations.push_back({std::exp2(i), 8 * std::exp2(std::floor(i / 2.0))});
  EXPECT_NE(CheckClaim(heap, ParseClaim("1")).holds, true);
  EXPECT_EQ(CheckClaim(heap, ParseClaim("sqrt n")).holds, true);
}

TEST(FitTest, AllowsForOverheadOutliersACoarseClockAndACache) {
  const auto spoiled = [](const std::function<double(double size, double value)>& spoil) {
    Trend trend = TimesOf("n", 16, 1e7);
    for (auto& [size, value] : trend.observations) value = spoil(size, value);
    return ClassFitted(trend);
  };
  EXPECT_EQ(spoiled([](double, double value) { return value + 2000; }), "n");
  EXPECT_EQ(spoiled([](double size, double value) { return size == 4096 ? 9 * value : value; }),
            "n");
  EXPECT_EQ(spoiled([](double, double value) { return 1000 * std::floor(value / 1000); }), "n");
  EXPECT_EQ(spoiled([](double size, double value) { return size > 1e5 ? 2.5 * value : value; }),
            "n");
}

TEST(FitTest, ATickOfTheClockIsNoLevelStretch) {
  Trend evenly{"", Metric::kTime, {}};
  for (double size = 4000; size <= 80000; size += 4000)
    evenly.observations.push_back({size, std::ceil(size / 9000)});
  EXPECT_EQ(ClassFitted(evenly), "n");
  EXPECT_EQ(ClassFitted({"",
                         Metric::kTime,
                         {{1, 0}, {10, 0}, {100, 3}, {1e3, 310}, {1e4, 29900}, {1e5, 3.05e6}}}),
            "n^2");
}

TEST(FitTest, AllowsForTheStepsOfAGrowingContainer) {
  Trend trend = TimesOf("n", 10, 1e6, 1.7);
  trend.metric = Metric::kHeap;
  for (auto& [size, value] : trend.observations) value = 8 * std::exp2(std::ceil(std::log2(size)));
  EXPECT_EQ(ClassFitted(trend), "n");
}

TEST(FitTest, SaysWhyItNamesNoClass) {
  using testing::HasSubstr;
  EXPECT_THAT(FitGrowth(TimesOf("n", 10, 40)).reason, HasSubstr("too few points"));
  EXPECT_THAT(FitGrowth(TimesOf("n", 1000, 1500, 1.05)).reason, HasSubstr("too narrow"));
  EXPECT_THAT(FitGrowth(TimesOf("n^-1", 16, 1e6)).reason, HasSubstr("falls as the size grows"));
  EXPECT_THAT(FitGrowth({"", Metric::kTime, {{1, 0}, {10, 0}, {100, 0}, {1000, 1}}}).reason,
              HasSubstr("too coarse"));
}

TEST(FitTest, ThreeGoodPointsGiveAHint) {
  const Fit fit = FitGrowth(TimesOf("n^2", 10, 40));
  EXPECT_EQ(fit.growth, std::nullopt);
  EXPECT_NEAR(fit.slope.value(), 2, 0.05);
  EXPECT_EQ(FitGrowth(TimesOf("n^2", 10, 20)).slope, std::nullopt);
}

TEST(FitTest, OnePointAboveAStartUpDecidesNothing) {
  for (const double last : {27.0, 40.0, 2000.0}) {
    const Fit fit = FitGrowth(
        {"", Metric::kTime, {{10, 20}, {100, 20.5}, {1e3, 20.1}, {1e4, 20.8}, {1e5, last}}});
    EXPECT_EQ(ClassOf(fit), "?") << last;
    EXPECT_EQ(fit.slope, std::nullopt);
  }
  Trend level = TimesOf("1", 16, 1e6);
  level.has_startup = true;
  EXPECT_THAT(FitGrowth(level).reason, testing::HasSubstr("start-up"));
}

// Exact counts of that class, whose constant is `factor` times as large from size `from` on.
Trend WorkWithSwitch(const std::string& growth, double from, double factor) {
  Trend work = TimesOf(growth, 1, 1 << 21);
  work.metric = Metric::kWork;
  for (auto& [size, value] : work.observations)
    value = 40 + std::exp(ParseClaim(growth).growth.LogAt(size)) * (size >= from ? factor : 1);
  return work;
}

TEST(ClaimsTest, AnotherConstantFromSomeSizeOnBreaksNoClaim) {
  for (const double factor : {0.05, 0.3, 0.6, 0.85, 1.5, 4.0}) {
    for (const double from : {1 << 10, 1 << 14, 1 << 18}) {
      for (const char* growth : {"n", "n log n", "n^2"}) {
        EXPECT_EQ(CheckClaim(WorkWithSwitch(growth, from, factor), ParseClaim(growth)).holds, true)
            << growth << " times " << factor << " from " << from;
      }
      EXPECT_EQ(CheckClaim(WorkWithSwitch("n log n", from, factor), ParseClaim("n")).holds, false);
    }
    for (const double from : {1 << 20, 1 << 21})
      EXPECT_NE(CheckClaim(WorkWithSwitch("n", from, factor), ParseClaim("n")).holds, false);
  }
}

// The stone game's tuned rung, as clang builds it for AVX-512: steps a stone.
TEST(ClaimsTest, AVectorPathThatSettlesSlowlyBreaksNoClaim) {
  std::vector<double> steps(11, 1.0);
  steps.insert(steps.end(),
               {0.0875, 0.0601, 0.0459, 0.0393, 0.0387, 0.0382, 0.0374, 0.0373, 0.0372, 0.0373});
  Trend work{.name = "", .metric = Metric::kWork};
  for (double size = 16; const double each : steps) {
    work.observations.push_back({size, 8 + size * each});
    EXPECT_NE(CheckClaim(work, ParseClaim("n")).holds, false) << size;
    size *= 2;
  }
  EXPECT_EQ(CheckClaim(work, ParseClaim("n")).holds, true);
}

// Both were measured: a search with a shortcut for tiny inputs, and a stack under malloc's frames.
TEST(ClaimsTest, ALargeConstantOverFewSizesBreaksNoClaim) {
  const Trend work{"", Metric::kWork, {{1, 8}, {2, 8}, {5, 123}, {10, 163}, {20, 243}, {50, 483}}};
  const Trend stack{"",
                    Metric::kStack,
                    {{1, 400},
                     {2, 400},
                     {5, 400},
                     {10, 400},
                     {15, 400},
                     {20, 400},
                     {50, 448},
                     {100, 608},
                     {200, 1008},
                     {500, 2208},
                     {1000, 4208}}};
  for (const Trend& trend : {work, stack})
    EXPECT_NE(CheckClaim(trend, ParseClaim("n")).holds, false);
}

// The work of guess-number's tuned rung, of which a quarter is lower terms even at n = 1,000.
TEST(ClaimsTest, ALargeLowerTermBreaksNoClaim) {
  const Trend work{.name = "",
                   .metric = Metric::kWork,
                   .observations = {{1, 34},
                                    {2, 48},
                                    {5, 131},
                                    {10, 427},
                                    {20, 1597},
                                    {50, 10'211},
                                    {100, 33'048},
                                    {200, 91'197},
                                    {500, 369'132},
                                    {1000, 1'175'664},
                                    {2000, 4'079'843}}};
  EXPECT_NE(CheckClaim(work, ParseClaim("n^2")).holds, false);
  for (const char* wrong : {"n", "n^3"})
    EXPECT_EQ(CheckClaim(work, ParseClaim(wrong)).holds, false) << wrong;
}

// Steps a random query of range-minimum, as measured with blocks of 64 values: n / 64 + 64 or so.
TEST(ClaimsTest, ANoisyTermThatLeadsOnlyAtTheLastSizesBreaksNoClaim) {
  Trend work{.name = "", .metric = Metric::kQueryWork};
  for (double size = 1;
       const double steps : {15.0, 13.5, 12.75, 12.38, 15.69, 29.66, 49.83, 85.4, 106.22, 128.43,
                             138.75, 153.43, 177.4, 219.6, 305.25, 478.11, 817.21}) {
    work.observations.push_back({size, steps});
    size *= 2;
  }
  EXPECT_EQ(CheckClaim(work, ParseClaim("n")).holds, true);
  for (const char* wrong : {"1", "n^1.5", "n^2"})
    EXPECT_EQ(CheckClaim(work, ParseClaim(wrong)).holds, false) << wrong;
}

// Common-subsequence's rmq rung on similar strings, as clang 16 builds it: four fifths is n m.
TEST(ClaimsTest, ALogarithmThatALowerTermAllButHidesBreaksNoClaim) {
  Trend work{.name = "", .metric = Metric::kWork};
  for (const double steps : {165, 184, 227, 365, 708, 1437, 3975, 12'611, 45'895, 178'194, 705'849,
                             2'857'139, 11'677'051, 47'796'379})
    work.observations.push_back({std::exp2(work.observations.size()), steps});
  work.observations.push_back({11'585, 95'678'396});
  EXPECT_NE(CheckClaim(work, ParseClaim("n^2 log n")).holds, false);
  EXPECT_EQ(CheckClaim(work, ParseClaim("n^3")).holds, false);
}

TEST(ClaimsTest, ALargeConstantDoesNotExcuseSlowerGrowth) {
  for (const char* growth : {"log n", "sqrt n", "n^0.8"}) {
    Trend work{.name = "", .metric = Metric::kWork};
    for (int i = 0; i <= 20; ++i) {
      const double size = std::exp2(i);
      work.observations.push_back({size, 64 + 8 * std::exp(ParseClaim(growth).growth.LogAt(size))});
    }
    EXPECT_EQ(CheckClaim(work, ParseClaim("n")).holds, false) << growth;
  }
}

// As common-subsequence's tuned rung on sorted strings, where a shortcut answers now and then.
TEST(ClaimsTest, AStackThatTakesAShortcutAtSomeSizeIsConstantUnlessItGoesDeeperThanEver) {
  const auto ending_in = [](const std::vector<double>& last) {
    std::vector<double> depths = {848, 848};
    depths.resize(14, 2448);
    depths.insert(depths.end(), last.begin(), last.end());
    Trend stack{.name = "", .metric = Metric::kStack};
    for (const double depth : depths)
      stack.observations.push_back({std::exp2(stack.observations.size()), depth});
    return CheckClaim(stack, ParseClaim("1")).holds;
  };
  EXPECT_EQ(ending_in({848}), true);
  EXPECT_EQ(ending_in({848, 2448}), true);
  EXPECT_EQ(ending_in({848, 2448, 2448}), true);
  EXPECT_NE(ending_in({848, 4896}), true);
}

// As count-game's naive rung: it doubles eight times, and then rests once.
TEST(ClaimsTest, OneSwingBreaksNoClaim) {
  Trend work{.name = "", .metric = Metric::kWork};
  for (int size = 1; size <= 36; ++size) {
    work.observations.push_back({1.0 * size, 9 * std::exp2(size - 1 - (size - 1) / 9)});
    if (size >= 18) {
      EXPECT_NE(CheckClaim(work, ParseClaim("1.85^n")).holds, false) << size;
    }
  }
  EXPECT_EQ(CheckClaim(work, ParseClaim("1.5^n")).holds, false);
}

TEST(ClaimsTest, ATightClaimFailsEitherWayAndABoundOnlyOne) {
  Trend work = TimesOf("n log n", 16, 1e6);
  work.metric = Metric::kWork;
  EXPECT_EQ(CheckClaim(work, ParseClaim("n log n")).holds, true);
  EXPECT_EQ(CheckClaim(work, ParseClaim("n")).holds, false);
  EXPECT_EQ(CheckClaim(work, ParseClaim("n^2")).holds, false);
  EXPECT_EQ(CheckClaim(work, ParseClaim("<= n^2")).holds, true);
  EXPECT_EQ(CheckClaim(work, ParseClaim("<= n")).holds, false);
  work.observations.resize(3);
  EXPECT_EQ(CheckClaim(work, ParseClaim("n log n")).holds, std::nullopt);
}

TEST(CheckClaimTest, AMeanThatWaversIsConstantAndALogarithmIsNot) {
  Trend level{.name = "", .metric = Metric::kQueryWork};
  Trend rising = level;
  for (int i = 0; i < 20; ++i) {
    const double waver = 1 + 0.01 * (i * 7 % 3);
    level.observations.push_back({std::exp2(i), std::min(10 + 3 * i, 40) * waver});
    rising.observations.push_back({std::exp2(i), (10 + 3 * i) * waver});
  }
  EXPECT_EQ(CheckClaim(level, ParseClaim("1")).holds, true);
  EXPECT_EQ(CheckClaim(rising, ParseClaim("1")).holds, false);
  EXPECT_EQ(CheckClaim(rising, ParseClaim("<= 1")).holds, false);
}

}  // namespace
}  // namespace ladder::bench
