#include "ladder/hash.h"

#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace ladder {
namespace {

using List = std::vector<std::int32_t>;

// Saved results are compared by these hashes, so they must never change.
TEST(Hash, ValuesArePinned) {
  EXPECT_EQ(Hash(0), 0x5692161d100b05e5U);
  EXPECT_EQ(Hash(-5), 0x6c3e53de84464c17U);
  EXPECT_EQ(Hash(List{1, -2, 3}), 0x6b4b892b2e5a3707U);
  EXPECT_EQ(Hash(std::string("naïve rung")), 0x3971fe6740bdbb8eU);
}

TEST(Hash, SeesOrderAndTrailingZeros) {
  EXPECT_NE(Hash(List{1, 2}), Hash(List{2, 1}));
  EXPECT_NE(Hash(List{1}), Hash(List{1, 0}));
  EXPECT_NE(Hash(List{-1, 0}), Hash(List{-1, 1}));
}

TEST(Hash, OtherTypesGoByTheirText) {
  const auto to_text = [](auto /*value*/) { return std::string("text"); };
  EXPECT_EQ(HashValueOrText(0.5, to_text), Hash(std::string("text")));
  EXPECT_EQ(HashValueOrText(5, to_text), Hash(5));
}

}  // namespace
}  // namespace ladder
