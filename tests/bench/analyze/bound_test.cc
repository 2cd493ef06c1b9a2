#include "bench/analyze/growth/bound.h"

#include <cmath>
#include <functional>
#include <optional>
#include <vector>

#include <gmock/gmock.h>

namespace ladder::bench {
namespace {

constexpr Growth kLinearBound = {.power = 1};
constexpr Growth kSortingBound = {.power = 1, .log_power = 1};

// Reading costs 3,000 instructions a value, as a stream that is tied to stdio does.
std::vector<ProgramCost> BehindReading(const std::function<double(double)>& algorithm) {
  std::vector<ProgramCost> costs;
  for (int n = 320; n <= 20'480; n *= 2)
    costs.push_back({1.0 * n, 11.0 * n, {{"read", 3000.0 * n}, {"solve", algorithm(n)}}});
  return costs;
}

std::optional<bool> KeepsTo(const Growth& growth, const std::function<double(double)>& algorithm) {
  return CheckBound(BehindReading(algorithm), {.growth = growth, .noise = 2e4}).holds;
}

TEST(Bound, ReadingDoesNotHideAFactorOfLog) {
  const auto sort = [](double n) { return 9 * n * std::log2(n); };
  EXPECT_EQ(KeepsTo(kLinearBound, sort), false);
  EXPECT_EQ(KeepsTo(kSortingBound, sort), true);
  EXPECT_EQ(KeepsTo(kSortingBound, [](double n) { return n * n / 100; }), false);
  EXPECT_EQ(KeepsTo(kSortingBound, [](double n) { return 2 * n * std::pow(std::log2(n), 2); }),
            false);
}

TEST(Bound, ALowerTermThatIsTakenOffBreaksNothing) {
  EXPECT_EQ(KeepsTo(kSortingBound, [](double n) { return 40 * n * (std::log2(n) - 6); }), true);
}

TEST(Bound, OneStepBreaksNothing) {
  for (const double factor : {1.5, 3.0, 30.0})
    EXPECT_NE(KeepsTo(kLinearBound, [&](double n) { return 2000 * n * (n > 8000 ? factor : 1); }),
              false);
}

TEST(Bound, LongerNumbersAreNoGrowth) {
  std::vector<ProgramCost> costs = BehindReading([](double n) { return 20 * n; });
  for (ProgramCost& cost : costs) {
    cost.text_bytes = cost.size * std::log10(cost.size);
    cost.parts["read"] = 300 * cost.text_bytes;
  }
  EXPECT_EQ(CheckBound(costs, {.growth = kLinearBound}).holds, true);
}

TEST(Bound, TwoCostsCanShowThatItHoldsButNotThatItBreaks) {
  const auto by_two = [](const std::function<double(double)>& algorithm) {
    const std::vector<ProgramCost> all = BehindReading(algorithm);
    return CheckBound({all[3], all[6]}, {.growth = kLinearBound}).holds;
  };
  EXPECT_EQ(by_two([](double n) { return 50 * n; }), true);
  EXPECT_EQ(by_two([](double n) { return n * n; }), std::nullopt);
}

TEST(Bound, AnUnevenShapeIsClearedOnlyByADearerOneThatHolds) {
  const auto check = [](double factor, bool is_even) {
    std::vector<ProgramCost> costs =
        BehindReading([&](double n) { return factor * n * (is_even || n < 8000 ? 1 : 3); });
    for (ProgramCost& cost : costs) cost.parts.erase("read");
    return CheckBound(costs, {.growth = kLinearBound});
  };
  EXPECT_TRUE(IsNoDearer(check(100, false), check(400, true)));
  EXPECT_FALSE(IsNoDearer(check(100, false), check(100, true)));
}

TEST(Bound, ABoundBelowTheInputCannotBeToldUnlessItIsOfOneParameter) {
  const std::vector<ProgramCost> scan = BehindReading([](double n) { return 5 * n; });
  const ClaimCheck check = CheckBound(scan, {.growth = {.log_power = 1}});
  EXPECT_EQ(check.holds, std::nullopt);
  EXPECT_THAT(check.detail, testing::HasSubstr("merely reading"));
  EXPECT_EQ(CheckBound(scan, {.growth = {.log_power = 1}, .covers_input = false}).holds, true);
}

}  // namespace
}  // namespace ladder::bench
