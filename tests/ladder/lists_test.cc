#include "ladder/lists.h"

#include <cstdlib>
#include <set>
#include <utility>

#include <gmock/gmock.h>

#include "ladder/values.h"

namespace ladder {
namespace {

using List = std::vector<std::int32_t>;
using testing::ElementsAre;

// Shrinking ends if every step lowers this.
std::pair<std::size_t, std::int64_t> Weight(const List& values) {
  std::int64_t sum = 0;
  for (const std::int64_t value : values) sum += std::abs(value);
  return {values.size(), sum};
}

TEST(Lists, WriteGivesTheCountAndThenTheValues) {
  EXPECT_EQ(WriteList({INT32_MIN, 0, INT32_MAX}), "3\n-2147483648 0 2147483647\n");
}

TEST(Lists, RandomListFillsItsRange) {
  Random random(1);
  const List values = RandomList(100, -1, 1, random);
  EXPECT_EQ(ListSize(values), 100);
  EXPECT_THAT(std::set(values.begin(), values.end()), ElementsAre(-1, 0, 1));
}

TEST(Lists, ArbitraryListsReachTheEndsOf32Bits) {
  Random random(1);
  std::set<std::int32_t> seen;
  for (int i = 0; i < 100; ++i) {
    for (const std::int32_t value : ArbitraryList(5, random)) seen.insert(value);
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({INT32_MIN, 0, INT32_MAX}));
}

TEST(Lists, AllListsComeShortestFirst) {
  EXPECT_EQ(AllLists({4, 9}, 2), (std::vector<List>{{4}, {9}, {4, 4}, {4, 9}, {9, 4}, {9, 9}}));
}

TEST(Lists, ShrinkingGivesSimplerListsThatAreNotEmpty) {
  Random random(1);
  for (const int size : {1, 2, 3, 32, 33, 1000}) {
    List values = ArbitraryList(size, random);
    values[0] = INT32_MIN;
    const std::vector<List> candidates = ShrinkList(values);
    EXPECT_FALSE(candidates.empty());
    for (const List& simpler : candidates) {
      EXPECT_FALSE(simpler.empty());
      EXPECT_LT(Weight(simpler), Weight(values));
    }
  }
  EXPECT_TRUE(ShrinkList({0}).empty());
}

TEST(Lists, ShrinkNumberHalvesTheDistance) {
  EXPECT_THAT(ShrinkNumber(10, 2), ElementsAre(2, 6, 8, 9));
  EXPECT_THAT(ShrinkNumber(2, 2), ElementsAre());
}

TEST(ListsTest, TakeAnyNumberType) {
  Random random(1);
  const std::vector<std::uint64_t> wide = RandomList<std::uint64_t>(50, ~0ULL - 1, ~0ULL, random);
  EXPECT_THAT(wide,
              testing::AllOf(testing::Each(testing::Ge(~0ULL - 1)), testing::Contains(~0ULL)));
  EXPECT_EQ(ReadList<std::uint64_t>(WriteList(wide)), wide);
  const std::vector<double> reals = RandomList<double>(50, -0.5, 0.5, random);
  EXPECT_EQ(ReadList<double>(WriteList(reals)), reals);
  EXPECT_EQ(ListBytes(ArbitraryList<std::int8_t>(7, random)).size(), 7);
  EXPECT_THAT(ShrinkList(std::vector{2.5}), testing::Contains(std::vector{0.0}));
  EXPECT_EQ(AllLists<std::int64_t>({0, 1}, 2).size(), 6);
}

}  // namespace
}  // namespace ladder
