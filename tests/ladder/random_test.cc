#include "ladder/random.h"

#include <set>
#include <vector>

#include <gmock/gmock.h>

namespace ladder {
namespace {

using testing::ElementsAre;

// Saved results name their inputs by seed: a change to these values would orphan them.
TEST(Random, SequencesArePinned) {
  Random random(0);
  EXPECT_EQ(random.Next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.Next(), 0x6e789e6aa1b965f4U);
  EXPECT_EQ(Random(7, 3).Next(), 0xca5e7abac0b38880U);
}

TEST(Random, DrawsArePinned) {
  Random random(7);
  EXPECT_EQ(random.Below(1000), 389U);
  EXPECT_EQ(random.Between(-50, 50), -49);
  EXPECT_EQ(random.Fraction(), 0.9007606806068834);
  std::vector<int> list = {0, 1, 2, 3, 4, 5};
  random.Shuffle(list);
  EXPECT_THAT(list, ElementsAre(4, 5, 1, 0, 2, 3));
}

TEST(Random, BetweenReachesBothEndsAndNoFurther) {
  Random random(1);
  std::set<std::int64_t> seen;
  for (int i = 0; i < 200; ++i) seen.insert(random.Between(-2, 1));
  EXPECT_THAT(seen, ElementsAre(-2, -1, 0, 1));
}

TEST(Random, BetweenTakesTheWholeRange) {
  Random random(1);
  std::set<bool> signs;
  for (int i = 0; i < 64; ++i) signs.insert(random.Between(INT64_MIN, INT64_MAX) < 0);
  EXPECT_THAT(signs, ElementsAre(false, true));
}

}  // namespace
}  // namespace ladder
