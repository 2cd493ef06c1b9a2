#include "bench/analyze/changes.h"

#include <array>

#include <gtest/gtest.h>

namespace ladder::bench {
namespace {

Verdict StackVerdict(std::int64_t before, std::int64_t after) {
  return CountedChanges({{.name = "a", .memory = MemoryUse{.stack_bytes = before}}},
                        {{.name = "a", .memory = MemoryUse{.stack_bytes = after}}}, 0.02)
      .at(1)
      .verdict;
}

Verdict SavedVerdict(const std::vector<double>& before, const std::vector<double>& after) {
  return UnpairedChange({.name = "a", .samples = before}, {.name = "a", .samples = after}, 0.02, 10)
      .verdict;
}

TEST(ChangesTest, AFewBytesOfAFrameAreNoChange) {
  EXPECT_EQ(StackVerdict(64, 128), Verdict::kSame);
  EXPECT_EQ(StackVerdict(64, 1000), Verdict::kMore);
  EXPECT_EQ(StackVerdict(100'000, 101'000), Verdict::kSame);
  EXPECT_EQ(StackVerdict(100'000, 97'000), Verdict::kLess);
}

TEST(ChangesTest, GrowthFromNothingHasNoRatioAndComesFirst) {
  std::vector<Change> changes =
      CountedChanges({{.name = "a", .memory = MemoryUse{10, 0, 0}}},
                     {{.name = "a", .memory = MemoryUse{50, 0, 1}}}, 0.02);
  SortWorstFirst(changes);
  EXPECT_EQ(changes[0].metric, "allocations");
  EXPECT_EQ(changes[0].verdict, Verdict::kMore);
  EXPECT_FALSE(changes[0].ratio);
  EXPECT_EQ(changes[1].ratio, 5);
}

TEST(ChangesTest, CountsThatVaryMustLieFurtherApartThanThat) {
  const auto verdict = [](const std::vector<int>& before, const std::vector<int>& after) {
    std::array<std::vector<Reading>, 2> sides;
    for (const int work : before) sides[0].push_back({.name = "a", .work = work});
    for (const int work : after) sides[1].push_back({.name = "a", .work = work});
    return CountedChanges(sides[0], sides[1], 0.02).at(0).verdict;
  };
  EXPECT_EQ(verdict({100, 100, 100}, {103, 103, 103}), Verdict::kMore);
  EXPECT_EQ(verdict({95, 100, 105}, {108, 101, 96}), Verdict::kSame);
  EXPECT_EQ(verdict({95, 100, 105}, {106, 110, 112}), Verdict::kUnsure);
  EXPECT_EQ(verdict({100}, {103, 106, 109}), Verdict::kUnsure);
  EXPECT_EQ(verdict({95, 100, 105}, {70, 75, 80}), Verdict::kLess);
}

TEST(ChangesTest, SavedTimesAllowForDrift) {
  EXPECT_EQ(SavedVerdict({100, 100, 100}, {110, 110, 110}), Verdict::kUnsure);
  EXPECT_EQ(SavedVerdict({100, 101, 102}, {200, 201, 202}), Verdict::kSlower);
  EXPECT_EQ(SavedVerdict({50, 100, 300}, {100, 200, 600}), Verdict::kUnsure);
}

}  // namespace
}  // namespace ladder::bench
