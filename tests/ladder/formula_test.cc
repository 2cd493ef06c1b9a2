#include "ladder/formula.h"

#include <cmath>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace ladder {
namespace {

Formula InTwo(const std::string& text) { return ParseFormula(text, {"n", "W"}); }

TEST(FormulaTest, ReadsSumsOfProductsAndSpellsThemBack) {
  for (const char* text : {"n W", "n + W", "n + W log n", "<= 1 + n log n / W", "sqrt W 2^n", "1"})
    EXPECT_EQ(ToString(InTwo(text)), text);
  EXPECT_EQ(InTwo("W n"), InTwo("n W"));
  EXPECT_NEAR(std::exp(InTwo("n + W log n").LogAt(std::vector<std::int64_t>{8, 10})), 38, 1e-9);
}

TEST(FormulaTest, NamesWhatItCannotRead) {
  for (const auto& [text, cause] : {std::pair("n k", "named in the problem's .parameters"),
                                    {"n W/64", "\"/\""},
                                    {"(n + W) log n", "without brackets"},
                                    {"n +", "missing"},
                                    {"2 n", "no constant factors"}}) {
    EXPECT_THAT([claim = text] { InTwo(claim); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(cause)))
        << text;
  }
}

TEST(FormulaTest, TiesLeaveTheLeadingTermInOneSize) {
  const auto tied = [](const char* claim, const char* ties) {
    return InTwo(claim).Along(ParseTies(ties, {"n", "W"}));
  };
  EXPECT_EQ(tied("n W", ""), ParseClaim("n"));
  EXPECT_EQ(tied("n W", "W ~ n"), ParseClaim("n^2"));
  EXPECT_EQ(tied("<= n + W log n", "W ~ n^2"), ParseClaim("<= n^2 log n"));
  EXPECT_EQ(tied("2^W", "W ~ n"), std::nullopt);
  EXPECT_THROW(ParseTies("k ~ n", {"n", "W"}), std::invalid_argument);
}

}  // namespace
}  // namespace ladder
