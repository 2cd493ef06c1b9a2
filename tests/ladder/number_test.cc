#include "ladder/number.h"

#include <cstdint>
#include <limits>
#include <string>

#include <gtest/gtest.h>

namespace ladder {
namespace {

TEST(ParseWholeNumber, ReadsEverySpelling) {
  for (const char* word : {"2500", "+2500", "02500", "2_500", "25e2", "2.5E3", "2.5000e+3"}) {
    EXPECT_TRUE(ParseWholeNumber(word) == 2500) << word;
  }
  for (const char* word : {"-8", "\u22128", "\u20138", "\u20148", "\uFF0D8"}) {
    EXPECT_TRUE(ParseWholeNumber(word) == -8) << word;
  }
}

TEST(ParseWholeNumber, RefusesAllElse) {
  for (const char* word : {"", "-", "--1", "1-", "1.5", "1.000", "1e", "e3", "1e-3", "1.25e1", "_1",
                           "1_", "1__0", "0x10", "1 0"}) {
    EXPECT_FALSE(ParseWholeNumber(word).has_value()) << word;
  }
}

TEST(ParseWholeNumber, NeverWrapsRound) {
  const std::string nines(500, '9');
  for (const std::string& word : {nines, "1e" + nines, std::string("18446744073709551617")}) {
    EXPECT_TRUE(ParseWholeNumber(word) > std::numeric_limits<std::int64_t>::max()) << word;
  }
  EXPECT_TRUE(ParseWholeNumber("0e" + nines) == 0);
}

}  // namespace
}  // namespace ladder
