#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "bench/analyze/worst/judge.h"
#include "bench/analyze/worst/name_pattern.h"
#include "ladder/claim.h"

namespace ladder::bench {
namespace {

// Sizes from 4 to 65,536, at which the usual cost is 10 n and the worst is `gain` times that.
WorstGrowth Judged(const std::function<double(double)>& gain, std::int64_t tries_to_find = 1) {
  std::vector<SearchedSize> sizes;
  for (double n = 4; n <= 65'536; n *= 2)
    sizes.push_back({n, 10 * n, 10 * n * gain(n), 10 * n * gain(n), 1000, tries_to_find});
  return JudgeWorst(sizes, Metric::kWork, {.growth = Growth{.power = 1}}, ParseClaim("n"));
}

TEST(JudgeWorstTest, AFurtherFactorBreaksTheClaim) {
  const WorstGrowth square = Judged([](double n) { return 1 + n / 8; });
  EXPECT_EQ(square.fit.growth, ParseClaim("n^2").growth);
  EXPECT_EQ(square.holds, false);
  EXPECT_EQ(Judged([](double n) { return std::log2(n); }).holds, false);
}

TEST(JudgeWorstTest, AGainThatLevelsOffIsAConstantFactor) {
  for (const double most : {2, 20, 200}) {
    const WorstGrowth capped = Judged([&](double n) { return std::min(most, 1 + n / 8); });
    EXPECT_EQ(capped.fit.growth, ParseClaim("n").growth) << most;
    EXPECT_EQ(capped.holds, true) << most;
  }
}

TEST(JudgeWorstTest, OneLeapAtTheTopBreaksNothing) {
  EXPECT_EQ(Judged([](double n) { return n > 40'000 ? 5 : 1; }).holds, std::nullopt);
}

TEST(JudgeWorstTest, AShortfallAtTheTopHidesNoClass) {
  const WorstGrowth square = Judged([](double n) { return n > 40'000 ? 3000 : 1 + n / 8; });
  EXPECT_EQ(square.fit.growth, ParseClaim("n^2").growth);
  EXPECT_EQ(square.holds, false);
}

TEST(JudgeWorstTest, ALostGainCountsOnlyIfTheSearchWasShortOfTries) {
  const auto lost = [](double n) { return n <= 1024 ? 1 + n / 8 : 1; };
  const WorstGrowth starved = Judged(lost, 900);
  EXPECT_EQ(starved.sizes, 9);
  EXPECT_EQ(starved.fit.growth, ParseClaim("n^2").growth);
  EXPECT_EQ(starved.holds, false);
  EXPECT_EQ(Judged(lost, 2).holds, std::nullopt);
}

TEST(NamePatternTest, NamesWhatItCan) {
  const std::vector<std::pair<std::vector<std::int64_t>, std::string>> cases = {
      {{1, 2, 3, 4, 5, 6, 7, 8}, "ascending"},
      {{70, 60, 50, 40, 30, 20, 10, 0}, "descending in steps of 10"},
      {{5, 5, 5, 5, 5, 5, 5, 5}, "all equal"},
      {{5, 5, 5, 5, 5, 5, 5, 6}, "all equal but for the last"},
      {{6, 5, 5, 5, 5, 5, 5, 5}, "all equal but for the first"},
      {{8, 1, 2, 3, 4, 5, 6, 7}, "ascending but for the first"},
      {{1, 3, 5, 7, 8, 6, 4, 2}, "ascending, then descending (an organ pipe)"},
      {{1, 3, 5, 7, 2, 4, 6, 8}, "two ascending runs"},
      {{1, 8, 2, 7, 3, 6, 4, 5}, "ascending and descending, interleaved"},
      {{2, 9, 4, 2, 9, 4, 2, 9}, "the same 3 values over and over"},
      {{1, 301, 101, 701, 501, 201, 901, 401}, "all equal modulo 100"},
      {{0, 37, 74, 11, 48, 85, 22, 59}, "in steps of 37, wrapping round"},
      {{1, 4, 2, 8, 6, 3, 9, 5}, ""},
      {{1, 2, 3}, ""}};
  for (const auto& [values, name] : cases) EXPECT_EQ(NamePattern(values), name);
}

}  // namespace
}  // namespace ladder::bench
