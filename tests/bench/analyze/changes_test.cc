#include "bench/analyze/changes.h"

#include <gtest/gtest.h>

namespace ladder::bench {
namespace {

Verdict StackVerdict(std::int64_t before, std::int64_t after) {
  return CountedChanges({.name = "a", .memory = MemoryUse{.stack_bytes = before}},
                        {.name = "a", .memory = MemoryUse{.stack_bytes = after}}, 0.02)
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
  std::vector<Change> changes = CountedChanges({.name = "a", .memory = MemoryUse{10, 0, 0}},
                                               {.name = "a", .memory = MemoryUse{50, 0, 1}}, 0.02);
  SortWorstFirst(changes);
  EXPECT_EQ(changes[0].metric, "allocations");
  EXPECT_EQ(changes[0].verdict, Verdict::kMore);
  EXPECT_FALSE(changes[0].ratio);
  EXPECT_EQ(changes[1].ratio, 5);
}

TEST(ChangesTest, SavedTimesAllowForDrift) {
  EXPECT_EQ(SavedVerdict({100, 100, 100}, {110, 110, 110}), Verdict::kUnsure);
  EXPECT_EQ(SavedVerdict({100, 101, 102}, {200, 201, 202}), Verdict::kSlower);
  EXPECT_EQ(SavedVerdict({50, 100, 300}, {100, 200, 600}), Verdict::kUnsure);
}

}  // namespace
}  // namespace ladder::bench
