#include "ladder/claim.h"

#include <cmath>
#include <stdexcept>

#include <gmock/gmock.h>

namespace ladder {
namespace {

TEST(Claim, UsualSpellingsComeBackUnchanged) {
  for (const char* text : {"1", "log n", "log^2 n", "sqrt n", "n", "n log n", "n^1.5", "n^2 log n",
                           "1.84^n", "n 2^n", "n!", "<= n 2^n", "<= 1"}) {
    EXPECT_EQ(ToString(ParseClaim(text)), text);
  }
}

TEST(Claim, FactorsMultiplyInAnyOrder) {
  EXPECT_EQ(ParseClaim("<=2^n  log n sqrt n n 1.5^n"),
            (Claim{.growth = {.power = 1.5, .log_power = 1, .base = 3}, .upper_bound = true}));
  EXPECT_EQ(ToString(ParseClaim("log n n log n n")), "n^2 log^2 n");
}

TEST(Claim, RefusesWhatIsNoProductOfKnownFactors) {
  for (const char* text :
       {"", "<=", "2 n", "O(n)", "n + 1", "log", "n^", "n^nan", "1^n", "n! n!"}) {
    EXPECT_THROW(ParseClaim(text), std::invalid_argument) << text;
  }
  EXPECT_THAT([] { ParseClaim("n k"); },
              testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("\"k\"")));
}

TEST(Growth, LogAtIsTheLogarithmOfTheValue) {
  EXPECT_NEAR(ParseClaim("n^2 log n").growth.LogAt(8), std::log(64 * 3), 1e-9);
  EXPECT_NEAR(ParseClaim("2^n n!").growth.LogAt(4), std::log(16 * 24), 1e-9);
  EXPECT_EQ(ParseClaim("log n").growth.LogAt(1), 0);
  EXPECT_TRUE(std::isfinite(ParseClaim("n!").growth.LogAt(1e9)));
}

TEST(Growth, OnlyPowersOfABaseAndFactorialsAreExponential) {
  EXPECT_TRUE(ParseClaim("1.2^n").growth.IsExponential());
  EXPECT_TRUE(ParseClaim("n!").growth.IsExponential());
  EXPECT_FALSE(ParseClaim("n^9 log n").growth.IsExponential());
}

}  // namespace
}  // namespace ladder
