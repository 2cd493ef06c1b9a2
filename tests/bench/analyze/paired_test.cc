#include "bench/analyze/compare/paired.h"

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "ladder/random.h"

namespace ladder::bench {
namespace {

// A machine whose speed wanders, jumps between two modes, and now and then stalls a launch for
// very long.
class NoisyMachine {
 public:
  explicit NoisyMachine(std::uint64_t seed) : random_(seed) {}

  // Launches both sides, in an order drawn by lot.
  double Ratio(double slowdown) {
    const bool new_first = random_.Below(2) == 0;
    const double first = Launch();
    const double second = Launch();
    return slowdown * (new_first ? first / second : second / first);
  }

 private:
  double Launch() {
    drift_ += 0.002 + 0.02 * (random_.Fraction() - 0.5);
    if (random_.Below(15) == 0) crowded_ = !crowded_;
    const double cauchy = std::tan(std::numbers::pi * (random_.Fraction() - 0.5));
    return std::exp(drift_) * (crowded_ ? 1.4 : 1) * (1 + 0.02 * std::abs(cauchy));
  }

  Random random_;
  double drift_ = 0;
  bool crowded_ = false;
};

// Looks after every pair, as the gate does.
Verdict Settle(PairedTest& test, NoisyMachine& machine, double slowdown, int most_pairs) {
  Ratios ratios;
  Verdict verdict = Verdict::kUnsure;
  for (int pair = 0; pair < most_pairs && verdict == Verdict::kUnsure; ++pair) {
    ratios.Add(machine.Ratio(slowdown));
    verdict = test.Judge(ratios);
  }
  return verdict;
}

// Comparisons of `cases` unchanged cases in which some case is called slower.
int FalseAlarms(int comparisons, int cases, double threshold, int most_pairs) {
  PairedTest test(cases, threshold);
  int alarms = 0;
  for (int seed = 0; seed < comparisons; ++seed) {
    NoisyMachine machine(seed);
    bool alarm = false;
    for (int i = 0; i < cases; ++i)
      alarm |= Settle(test, machine, 1, most_pairs) == Verdict::kSlower;
    alarms += alarm ? 1 : 0;
  }
  return alarms;
}

// With no threshold nothing is ever "same", so each case is looked at to the very end.
TEST(PairedTest, RepeatedLookingRaisesAtMostOneFalseAlarmInAThousand) {
  EXPECT_LE(FalseAlarms(10'000, 1, 0, 150), 10);
}

TEST(PairedTest, ManyCasesRaiseNoMore) { EXPECT_LE(FalseAlarms(2'000, 20, 0.02, 60), 2); }

// Shows that the simulation can tell: the same looking breaks a test that is sound for one look.
TEST(PairedTest, AFixedSampleTestWouldNotSurviveIt) {
  constexpr double kOneInAThousand = 3.09;  // Standard deviations.
  int alarms = 0;
  for (int seed = 0; seed < 10'000; ++seed) {
    NoisyMachine machine(seed);
    int lead = 0;
    bool alarm = false;
    for (int pairs = 1; pairs <= 150; ++pairs) {
      lead += machine.Ratio(1) > 1 ? 1 : -1;
      alarm |= lead > kOneInAThousand * std::sqrt(pairs);
    }
    alarms += alarm ? 1 : 0;
  }
  EXPECT_GT(alarms, 50);
}

TEST(PairedTest, FindsWhatHasChangedAndWhatHasNot) {
  PairedTest test(20, 0.02);
  for (int seed = 0; seed < 100; ++seed) {
    NoisyMachine machine(seed);
    EXPECT_EQ(Settle(test, machine, 1.05, 1000), Verdict::kSlower);
    EXPECT_EQ(Settle(test, machine, 0.95, 1000), Verdict::kFaster);
    EXPECT_EQ(Settle(test, machine, 1, 1000), Verdict::kSame);
  }
}

TEST(PairedTest, TheIntervalHoldsTheTruthAtEveryLook) {
  SignTest test(kFalseAlarmRate);
  int misses = 0;
  for (int seed = 0; seed < 2'000; ++seed) {
    NoisyMachine machine(seed);
    Ratios ratios;
    bool missed = false;
    for (int pair = 0; pair < 100; ++pair) {
      ratios.Add(machine.Ratio(1.1));
      const std::optional<Interval> interval = test.IntervalOf(ratios);
      missed |= interval && (interval->low > 1.1 || interval->high < 1.1);
    }
    misses += missed ? 1 : 0;
  }
  EXPECT_LE(misses, 4);  // Two sides, each missed at most once in a thousand.
}

TEST(PairedTest, ACaseAtTheThresholdIsCalledTheSameAtMostOnceInAHundred) {
  PairedTest test(20, 0.05);
  int missed = 0;
  for (int seed = 0; seed < 2'000; ++seed) {
    NoisyMachine machine(seed);
    missed += Settle(test, machine, 1.05, 200) == Verdict::kSame ? 1 : 0;
  }
  EXPECT_LE(missed, 20);
}

TEST(PairedTest, TheSharesOfAllCasesAddUpToNoMoreThanTheWhole) {
  for (const std::size_t cases : {1, 4, 5, 30, 1000}) {
    for (const std::size_t grown : {std::size_t{0}, std::size_t{1}, cases / 2, cases}) {
      double sum = 1.0 * (cases - grown) / SharesOfAnyCase(cases);
      for (std::size_t nth = 1; nth <= grown; ++nth) sum += 1.0 / SharesOfAGrownCase(cases, nth);
      EXPECT_LE(sum, 1 + 1e-9) << grown << " of " << cases;
    }
  }
}

TEST(PairedTest, SaysHowManyPairsWouldSettleACase) {
  PairedTest test(1, 0.02);
  Ratios ratios;
  for (int i = 0; i < 5; ++i) ratios.Add(1.5);
  EXPECT_FALSE(test.IntervalOf(ratios));
  const std::size_t wanted = test.PairsToSettle(ratios).value();
  EXPECT_LT(wanted, 30);
  while (ratios.sorted().size() < wanted) ratios.Add(1.5);
  EXPECT_EQ(test.Judge(ratios), Verdict::kSlower);
}

TEST(PairedTest, VerdictsFollowTheirDefinitions) {
  EXPECT_EQ(VerdictOf(1.03, {1.001, 1.1}, 0.02), Verdict::kSlower);
  EXPECT_EQ(VerdictOf(1.03, {0.999, 1.1}, 0.02), Verdict::kUnsure);
  EXPECT_EQ(VerdictOf(1.01, {1.005, 1.03}, 0.02), Verdict::kUnsure);
  EXPECT_EQ(VerdictOf(1.01, {1.005, 1.015}, 0.02), Verdict::kSame);
  EXPECT_EQ(VerdictOf(0.97, {0.9, 0.999}, 0.02), Verdict::kFaster);
}

}  // namespace
}  // namespace ladder::bench
