#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/divisor_game/problem.h"
#include "approaches/divisor_game/tables.h"
#include "tests/approaches/affordable.h"

namespace ladder::divisor_game {
namespace {

using ::ladder::test::Decliners;
using ::ladder::test::ExpectAnswer;
using ::ladder::test::ReadError;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::string_view kName = "divisor-game";

// The outcomes of positions 0 to n, straight from the rules.
std::vector<Outcome> ByTheRules(Position n, Position least) {
  std::vector<Outcome> outcome(n + 1, Outcome::kLost);
  for (Position position = 1; position <= n; ++position) {
    for (Position take = least; take < position; ++take) {
      if (position % take == 0 && outcome[position - take] == Outcome::kLost) {
        outcome[position] = Outcome::kWon;
      }
    }
  }
  return outcome;
}

// Calls `check(n, least, expected)` for the divisor game itself and for its wider forms.
template <class Check>
void ForEachGame(Position max_n, Check check) {
  for (Position least = 1; least <= 7; ++least) {
    const std::vector<Outcome> expected = ByTheRules(max_n, least);
    for (Position n = 1; n <= max_n && !::testing::Test::HasFailure(); ++n) {
      SCOPED_TRACE("n = " + std::to_string(n) + ", least = " + std::to_string(least));
      check(n, least, expected);
    }
  }
}

TEST(DivisorGame, Examples) {
  ExpectAnswer(kName, "1", "false");
  ExpectAnswer(kName, "2", "true");
  ExpectAnswer(kName, "3", "false");
  ExpectAnswer(kName, "n = 14", "true");
  ExpectAnswer(kName, "999", "false");
  ExpectAnswer(kName, "1000", "true");
}

// The tests of the tables rest on this. 6 can take 2 or 3, and only 3, past its root, wins.
TEST(DivisorGame, TheWiderGameNeedsLargeDivisorsAndIsNotParity) {
  const std::vector<Outcome> outcome = ByTheRules(8, /*least=*/2);
  EXPECT_EQ(outcome[3], Outcome::kLost);
  EXPECT_EQ(outcome[4], Outcome::kWon);
  EXPECT_EQ(outcome[6], Outcome::kWon);
  EXPECT_EQ(outcome[8], Outcome::kLost);
}

TEST(DivisorGame, NaiveFindsEveryMove) {
  ForEachGame(60, [](Position n, Position least, const std::vector<Outcome>& expected) {
    EXPECT_EQ(NaiveWins(n, least), expected[n] == Outcome::kWon);
  });
}

TEST(DivisorGame, MemoizedFillsTheRightCells) {
  ForEachGame(200, [](Position n, Position least, const std::vector<Outcome>& expected) {
    const std::vector<Outcome> table = MemoizedTable(n, least);
    ASSERT_EQ(table.size(), n + 1);
    for (Position position = 1; position <= n; ++position) {
      // Where 1 may be taken, the search meets every position.
      const bool must_be_known = least == 1 || position == n;
      if (!must_be_known && table[position] == Outcome::kUnknown) continue;
      ASSERT_EQ(table[position], expected[position]) << position;
    }
  });
}

TEST(DivisorGame, BottomUpFillsTheRightCells) {
  ForEachGame(200, [](Position n, Position least, const std::vector<Outcome>& expected) {
    const std::vector<Outcome> table = BottomUpTable(n, least);
    ASSERT_EQ(table.size(), n + 1);
    for (Position position = 1; position <= n; ++position) {
      ASSERT_EQ(table[position], expected[position]) << position;
    }
  });
}

TEST(DivisorGame, SpaceOptimizedKeepsTheUpperHalf) {
  ForEachGame(200, [](Position n, Position least, const std::vector<Outcome>& expected) {
    const std::vector<Outcome> ring = SpaceOptimizedTable(n, least);
    ASSERT_EQ(ring.size(), n / 2 + 1);
    for (Position position = n - n / 2; position <= n; ++position) {
      ASSERT_EQ(ring[position % ring.size()], expected[position]) << position;
    }
  });
}

TEST(DivisorGame, BitsetSetsTheRightBits) {
  ForEachGame(200, [](Position n, Position least, const std::vector<Outcome>& expected) {
    std::vector<std::uint64_t> won(n / 64 + 1, 0);
    for (Position position = 1; position <= n; ++position) {
      if (expected[position] == Outcome::kWon)
        won[position / 64] |= std::uint64_t{1} << (position % 64);
    }
    EXPECT_EQ(BitsetTable(n, least), won);
  });
}

TEST(DivisorGame, OnlyTheClosedFormGoesPast31Bits) {
  EXPECT_THAT(Decliners(kName, "2147483647"), IsEmpty());
  EXPECT_THAT(Decliners(kName, "2147483648"),
              ElementsAre("naive", "memoized", "bottom-up", "space-optimized", "bitset"));
  ExpectAnswer(kName, "999999999999999999", "false");
}

TEST(DivisorGame, RefusesZero) { EXPECT_THAT(ReadError(kName, "0"), HasSubstr("at least 1")); }

}  // namespace
}  // namespace ladder::divisor_game
