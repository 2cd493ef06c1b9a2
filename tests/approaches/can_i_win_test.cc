#include <cstdint>
#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/can_i_win/problem.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::can_i_win {
namespace {

using ::ladder::test::Decliners;
using ::ladder::test::ExpectAnswer;
using ::ladder::test::ReadError;
using ::ladder::test::Solve;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;

constexpr std::string_view kName = "can-i-win";

void ExpectWins(std::int64_t max, std::int64_t total, bool expected) {
  ExpectAnswer(kName, std::to_string(max) + ' ' + std::to_string(total),
               expected ? "true" : "false");
}

TEST(CanIWin, Examples) {
  ExpectWins(10, 11, false);
  ExpectWins(10, 0, true);
  ExpectWins(10, 1, true);
}

// All the numbers get played, so the last one falls to the first player when max is odd.
TEST(CanIWin, TheWholeSumIsWonWhenMaxIsOdd) {
  for (std::int64_t max = 1; max <= 15; ++max) ExpectWins(max, SumUpTo(max), max % 2 == 1);
}

TEST(CanIWin, ATotalOutOfReachIsNotWon) {
  for (std::int64_t max = 1; max <= 15; ++max) ExpectWins(max, SumUpTo(max) + 1, false);
}

// Any first move leaves a total that the opponent reaches with max, or with max - 1 if that is
// gone.
TEST(CanIWin, ATotalJustPastMaxIsLost) {
  for (std::int64_t max = 2; max <= 15; ++max) ExpectWins(max, max + 1, false);
}

// Open with 1: no reply reaches the total, and the largest number left then does.
TEST(CanIWin, ATotalTwoPastMaxIsWon) {
  for (std::int64_t max = 3; max <= 15; ++max) ExpectWins(max, max + 2, true);
}

// No table of 2^max cells could be built for these.
TEST(CanIWin, ForegoneGamesOfAnySizeNeedNoTable) {
  const Registered& entry = FindProblem(kName);
  for (const std::int64_t max : {46, 64, 65, 1'000'000'000}) {
    for (const std::int64_t total : {std::int64_t{0}, max, SumUpTo(max) + 1}) {
      const Game game = {max, total};
      for (const AnyApproach& approach : entry.approaches) {
        ASSERT_EQ(entry.problem->Declines(approach, game), std::nullopt) << approach.name;
        EXPECT_EQ(Solve<CanIWin>(entry, approach, game), total <= max) << approach.name;
      }
    }
  }
}

TEST(CanIWin, SearchesUseTheWholeMask) {
  ExpectAnswer(kName, "64 65", "false", {.shape = "early"});
  ExpectAnswer(kName, "64 66", "true", {.shape = "early"});
}

TEST(CanIWin, DeclinesPastTheTableAndPastTheMask) {
  EXPECT_THAT(Decliners(kName, "46 100"), IsEmpty());
  EXPECT_THAT(Decliners(kName, "47 100"),
              IsSupersetOf({"memoized", "bottom-up", "space-optimized", "bitset"}));
  EXPECT_THAT(Decliners(kName, "64 100"), Not(Contains("naive")));
  EXPECT_EQ(Decliners(kName, "65 100").size(), FindProblem(kName).approaches.size());
}

TEST(CanIWin, ReadsFieldsByName) {
  ExpectAnswer(kName, "desiredTotal = 11, maxChoosableInteger = 10", "false");
  EXPECT_THAT(ReadError(kName, "6"), HasSubstr("total is missing"));
  EXPECT_THAT(ReadError(kName, "0 5"), HasSubstr("at least 1"));
}

}  // namespace
}  // namespace ladder::can_i_win
