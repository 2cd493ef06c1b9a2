#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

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

TEST(DivisorGame, Examples) {
  ExpectAnswer(kName, "1", "false");
  ExpectAnswer(kName, "2", "true");
  ExpectAnswer(kName, "3", "false");
  ExpectAnswer(kName, "n = 14", "true");
  ExpectAnswer(kName, "999", "false");
  ExpectAnswer(kName, "1000", "true");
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
