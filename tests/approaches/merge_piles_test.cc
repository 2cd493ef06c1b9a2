#include <algorithm>
#include <any>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/merge_piles/problem.h"
#include "approaches/merge_piles/tuned_heaps.h"
#include "ladder/lists.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::merge_piles {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kName = "merge-piles";

Cost CostBy(std::string_view approach, const Piles& piles) {
  const Registered& entry = FindProblem(kName);
  return test::Solve<MergePiles>(entry, entry.FindApproach(approach), piles);
}

TEST(MergePiles, KnownCosts) {
  test::ExpectAnswer(kName, "4\n10 20 30 40\n", "190");
  test::ExpectAnswer(kName, "5\n2 7 3 2 5\n", "43");
  test::ExpectAnswer(kName, "stones = [6, 4, 4, 6]", "40");  // The cheapest pair first gives 42.
  test::ExpectAnswer(kName, "1\n7\n", "0");
  test::ExpectAnswer(kName, "3\n1000000000 1000000000 1000000000\n", "5000000000");
}

TEST(MergePiles, BadInputsNameTheirCause) {
  EXPECT_THAT(test::ReadError(kName, "3\n4 0 2\n"), HasSubstr("pile 2 has size 0"));
  EXPECT_THAT(test::ReadError(kName, "2\n4 1000000001\n"), HasSubstr("from 1 to 1000000000"));
  EXPECT_THAT(test::ReadError(kName, "3\n4 2\n"), HasSubstr("3"));
}

// With nothing set aside, the heaps do all the merging. Ties are where such methods go wrong.
TEST(MergePiles, TheHeapsAreRightByThemselves) {
  std::vector<Piles> rows = AllLists({1, 2, 3}, 8);
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial)
    rows.push_back(RandomList(1 + trial % 60, 1, 2 + trial % 7, random));
  for (const Piles& piles : rows) {
    std::vector<Size> large;
    ASSERT_EQ(MergeByHeaps(std::vector<Size>(piles.begin(), piles.end()), kMaxSize, large),
              CostBy("knuth", piles))
        << JoinValues(piles);
  }
}

TEST(MergePiles, LongRowsThatTurnToTheHeaps) {
  Random random(2);
  for (const int largest : {50, 3000, kMaxSize}) {
    for (const int falling : {700, 1500, 3000}) {
      Piles piles = RandomList(3000, 1, largest, random);
      std::sort(piles.rend() - falling, piles.rend());
      EXPECT_EQ(CostBy("tuned", piles), CostBy("space-optimized", piles));
      std::ranges::reverse(piles);
      EXPECT_EQ(CostBy("tuned", piles), CostBy("space-optimized", piles));
    }
  }
}

TEST(MergePiles, AMillionOfTheLargestMakeAPerfectTree) {
  EXPECT_EQ(CostBy("tuned", Piles(1 << 20, kMaxSize)), 20 * (Cost{kMaxSize} << 20));
}

}  // namespace
}  // namespace ladder::merge_piles
