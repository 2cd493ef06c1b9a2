// The gate on a made-up machine with slow spells.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "bench/jobs/compare/compare.h"
#include "tests/bench/made_up/machine.h"

namespace ladder::bench {
namespace {

std::vector<MadeUpCode> AlikeCases(int count) {
  std::vector<MadeUpCode> codes(count);
  for (int i = 0; i < count; ++i) codes[i].name = "case" + std::to_string(i);
  return codes;
}

Comparison CompareOn(std::uint64_t seed, const std::vector<MadeUpCode>& olds,
                     const std::vector<MadeUpCode>& news, double seconds,
                     const std::vector<double>& earlier = {}, std::size_t least_pairs = 0) {
  Machine machine(seed, /*jitter=*/0.1);
  const ComparedSide before = {"old", std::make_shared<MadeUpHarness>(machine, olds, false)};
  const ComparedSide after = {"new", std::make_shared<MadeUpHarness>(machine, news, false)};
  std::vector<Match> matches = MatchCases(before, after, {});
  matches[0].earlier_ratios = earlier;
  matches[0].least_pairs = least_pairs;
  Progress progress;
  Comparison comparison =
      Compare(before, after, matches, {.order_seed = seed}, Deadline(seconds), progress);
  EXPECT_LE(machine.now(), seconds);
  return comparison;
}

// Of the first case, which is `later` on the new side.
Change ChangeTo(MadeUpCode later, std::uint64_t seed = 1, int cases = 1, double seconds = 3) {
  std::vector<MadeUpCode> news = AlikeCases(cases);
  later.name = news[0].name;
  news[0] = later;
  const Comparison comparison = CompareOn(seed, AlikeCases(cases), news, seconds);
  return *std::ranges::find_if(comparison.changes, [&](const Change& change) {
    return change.name == later.name && change.metric == Metric::kTime;
  });
}

TEST(MadeUpGate, AProgramAgainstItselfPasses) {
  for (const int cases : {1, 5, 20}) {
    int passed = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const Conclusion outcome =
          CompareOn(seed, AlikeCases(cases), AlikeCases(cases), 3 + cases / 6.0).Conclude();
      EXPECT_NE(outcome, Conclusion::kFailed);
      passed += outcome == Conclusion::kPassed;
    }
    EXPECT_GE(passed, 99) << cases;
  }
}

TEST(MadeUpGate, FivePercentIsFoundAndItsSizeIsRight) {
  double mean = 0;
  int held = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Change change = ChangeTo({.name = "", .ns = 1.05}, seed);
    EXPECT_EQ(change.verdict, Verdict::kSlower) << seed;
    mean += change.ratio.value() / 100;
    held += change.interval.value().low <= 1.05 && 1.05 <= change.interval->high;
  }
  EXPECT_NEAR(mean, 1.05, 0.005);
  EXPECT_GE(held, 99);
}

TEST(MadeUpGate, OneSlowerCaseAmongManyIsFound) {
  for (std::uint64_t seed = 0; seed < 5; ++seed)
    EXPECT_EQ(ChangeTo({.name = "", .ns = 1.1}, seed, 100, 20).verdict, Verdict::kSlower) << seed;
}

TEST(MadeUpGate, NoCaseEscapesTheTestForRareWorkAmongMany) {
  const Change change = ChangeTo({.name = "", .in_long_runs = 3}, 1, 100, 20);
  EXPECT_EQ(change.verdict, Verdict::kSlower);
  EXPECT_NEAR(change.ratio.value(), 3, 0.3);
}

TEST(MadeUpGate, TheSizeOfAStepIsThatOfLongRuns) {
  const Change change = ChangeTo({.name = "", .ns = 1.62, .in_long_runs = 1.11 / 1.62});
  EXPECT_EQ(change.verdict, Verdict::kSlower);
  EXPECT_NEAR(change.ratio.value(), 1.11, 0.06);
}

TEST(MadeUpGate, WaitingForACpuIsNotTheCasesOwn) {
  const Change waiting = ChangeTo({.name = "", .waits_for_cpu = 2});
  EXPECT_EQ(waiting.verdict, Verdict::kSame);
  EXPECT_EQ(waiting.clock, Clock::kCpu);
  EXPECT_EQ(ChangeTo({.name = "", .ns = 3, .waits_for_cpu = 2}).verdict, Verdict::kSlower);
}

TEST(MadeUpGate, EvidenceAddsUp) {
  const std::vector<double> earlier(15, 1.05);
  std::vector<MadeUpCode> news = AlikeCases(1);
  const auto second_look = [&](double seconds) {
    return CompareOn(1, AlikeCases(1), news, seconds, earlier, 30).changes.at(0);
  };
  EXPECT_EQ(second_look(3).verdict, Verdict::kSame);  // The first was a fluke.
  news[0].ns = 1.05;
  EXPECT_EQ(second_look(3).verdict, Verdict::kSlower);
  EXPECT_GE(second_look(3).pairs, 30);
  const Change hasty = second_look(0.17);
  EXPECT_EQ(hasty.verdict, Verdict::kSlower);
  EXPECT_LT(hasty.pairs, 30);
}

}  // namespace

}  // namespace ladder::bench
