#include <cstdint>
#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/count_game/problem.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::count_game {
namespace {

using ::ladder::test::Decliners;
using ::ladder::test::ExpectAnswer;
using ::ladder::test::ReadError;
using ::ladder::test::Solve;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::string_view kName = "count-game";

TEST(CountGame, Examples) {
  ExpectAnswer(kName, "3 20 10", "3");
  ExpectAnswer(kName, "5 20 10", "5");
  ExpectAnswer(kName, "5 20 9", "-1");
  ExpectAnswer(kName, "4 50 50", "1");
  ExpectAnswer(kName, "8 1000 1", "1");
}

TEST(CountGame, NothingIsRememberedFromOneCallToTheNext) {
  ExpectAnswer(kName, "2 3 1", "-1");
  ExpectAnswer(kName, "3 3 1", "3");
  ExpectAnswer(kName, "2 3 1", "-1");
}

TEST(CountGame, AWinningCountLeavesALostGameAndALostGameHasNone) {
  const Registered& entry = FindProblem(kName);
  for (const AnyApproach& approach : entry.approaches) {
    for (std::int64_t max_add = 1; max_add <= 6; ++max_add) {
      constexpr std::int64_t kGoal = 15;
      const auto count_from = [&](std::int64_t next) {
        return next > kGoal ? kLost : Solve<CountGame>(entry, approach, {max_add, kGoal, next});
      };
      for (std::int64_t next = 1; next <= kGoal; ++next) {
        const Count winning = count_from(next);
        EXPECT_LE(winning, Reach({max_add, kGoal, next})) << approach.name;
        for (Count count = 1; count <= Reach({max_add, kGoal, next}); ++count) {
          EXPECT_EQ(count_from(next + count) == kLost, count == winning)
              << approach.name << " on " << max_add << ' ' << kGoal << ' ' << next;
        }
      }
    }
  }
}

TEST(CountGame, TurnsCrossTheEdgesOfWords) {
  for (const int max_add : {63, 64, 65, 127, 128, 129}) {
    const auto game = [&](int goal) {
      return std::to_string(max_add) + ' ' + std::to_string(goal) + " 1";
    };
    const int lost = 3 * (max_add + 1);
    ExpectAnswer(kName, game(lost - 1), std::to_string(max_add));
    ExpectAnswer(kName, game(lost), "-1");
    ExpectAnswer(kName, game(lost + 1), "1");
  }
}

TEST(CountGame, HugeNumbersCostNothingWhenFewAreLeft) {
  ExpectAnswer(kName, "1000000000000000000 1000000000000000000 999999999999999996", "5");
}

TEST(CountGame, DeclinesWhatCannotBeStored) {
  EXPECT_THAT(Decliners(kName, "8 2147483647 1"), IsEmpty());
  EXPECT_THAT(Decliners(kName, "8 2147483648 1"), ElementsAre("memoized", "bottom-up"));
  EXPECT_THAT(Decliners(kName, "1000000000000000 1000000000000000 1"),
              ElementsAre("memoized", "bottom-up", "space-optimized", "bitset"));
}

TEST(CountGame, RefusesAGameThatIsOver) {
  EXPECT_THAT(ReadError(kName, "4 30 31"), HasSubstr("next is past the goal"));
}

}  // namespace
}  // namespace ladder::count_game
