#include <cstdint>
#include <limits>
#include <string_view>

#include <gtest/gtest.h>

#include "approaches/stone_game_iii/problem.h"
#include "ladder/lists.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::stone_game_iii {
namespace {

using ::ladder::test::ExpectAnswer;
using ::ladder::test::Solve;
using ::ladder::test::Takers;

constexpr std::string_view kName = "stone-game-iii";

void ExpectMargin(const Row& stones, Margin expected) {
  const Registered& entry = FindProblem(kName);
  const auto takers = Takers(entry, stones, {});
  ASSERT_FALSE(takers.empty());
  for (const AnyApproach* approach : takers) {
    EXPECT_EQ(Solve<StoneGame>(entry, *approach, stones), expected) << approach->name;
  }
}

// Calls `check(margin_of, stones)` for each approach and each of many short rows.
template <class Check>
void ForRandomRows(Check check) {
  const Registered& entry = FindProblem(kName);
  for (const AnyApproach& approach : entry.approaches) {
    SCOPED_TRACE(approach.name);
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
      const Row stones = RandomList(random.Between(1, 14), -1000, 1000, random);
      SCOPED_TRACE(JoinValues(stones));
      check([&](const Row& row) { return Solve<StoneGame>(entry, approach, row); }, stones);
    }
  }
}

TEST(StoneGameIii, Examples) {
  ExpectAnswer(kName, "4\n1 2 3 6\n", "Tie");
  ExpectAnswer(kName, "4\n1 2 3 7\n", "Bob");
  ExpectAnswer(kName, "4\n1 2 3 -9\n", "Alice");
}

TEST(StoneGameIii, TakesRowsOfTheUsualLengthAndPastAFixedTable) {
  // Both players take three at a time, so the margin is the one stone left over.
  ExpectMargin(Row(601, 1), 1);
  ExpectMargin(Row(49'999, 1), 1);
}

// Every position's margin is -1. A memo that took -1 for "unknown" would never finish.
TEST(StoneGameIii, RemembersAMarginOfMinusOne) {
  Row stones(2'000, -2);
  stones.back() = -1;
  const Registered& entry = FindProblem(kName);
  EXPECT_EQ(Solve<StoneGame>(entry, entry.FindApproach("memoized"), stones), -1);
  ExpectMargin(stones, -1);
}

TEST(StoneGameIii, SumsPast32Bits) {
  constexpr std::int32_t kMost = std::numeric_limits<std::int32_t>::max();
  constexpr std::int32_t kLeast = std::numeric_limits<std::int32_t>::min();
  ExpectMargin({kMost, kMost, kMost}, 3 * Margin{kMost});
  ExpectMargin({kMost, kMost, kMost, kLeast}, 3 * Margin{kMost} - kLeast);
  ExpectMargin({kLeast}, kLeast);
}

TEST(StoneGameIii, ScalingTheStonesScalesTheMargin) {
  ForRandomRows([](const auto& margin_of, const Row& stones) {
    Row scaled = stones;
    for (std::int32_t& stone : scaled) stone *= 2'000'000;
    EXPECT_EQ(margin_of(scaled), 2'000'000 * margin_of(stones));
  });
}

TEST(StoneGameIii, AliceAlwaysGetsTheFirstStone) {
  ForRandomRows([](const auto& margin_of, const Row& stones) {
    Row raised = stones;
    raised.front() += 5;
    EXPECT_EQ(margin_of(raised), margin_of(stones) + 5);
  });
}

TEST(StoneGameIii, WorthlessStonesAtTheEndChangeNothing) {
  ForRandomRows([](const auto& margin_of, const Row& stones) {
    Row longer = stones;
    longer.resize(stones.size() + 2, 0);
    EXPECT_EQ(margin_of(longer), margin_of(stones));
  });
}

}  // namespace
}  // namespace ladder::stone_game_iii
