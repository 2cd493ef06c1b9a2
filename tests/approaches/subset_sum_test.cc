#include <algorithm>
#include <any>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/subset_sum/problem.h"
#include "approaches/subset_sum/tuned_window.h"
#include "ladder/lists.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::subset_sum {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view kName = "subset-sum";
constexpr std::string_view kMiddle = "naive-meet-in-the-middle";

const AnyProblem& TheProblem() { return *FindProblem(kName).problem; }

Knapsack Read(std::string_view text) { return std::any_cast<Knapsack>(TheProblem().Read(text)[0]); }

Knapsack Generate(std::size_t shape, std::int64_t count, Sum capacity, Random& random) {
  const std::vector<std::int64_t> sizes = {count, capacity};
  return std::any_cast<Knapsack>(TheProblem().GenerateAt(shape, sizes, random));
}

Sum BestBy(std::string_view approach, const Knapsack& knapsack) {
  const Registered& entry = FindProblem(kName);
  return test::Solve<SubsetSum>(entry, entry.FindApproach(approach), knapsack);
}

// Of every approach, so the input must be small.
void ExpectBest(const Knapsack& knapsack, Sum expected) {
  for (const AnyApproach& approach : FindProblem(kName).approaches) {
    EXPECT_EQ(BestBy(approach.name, knapsack), expected)
        << approach.name << " on " << TheProblem().Write(knapsack);
  }
}

// Calls `check(knapsack, best)` for each of many small inputs.
template <class Check>
void ForSmallKnapsacks(Check check) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const auto knapsack = std::any_cast<Knapsack>(TheProblem().Arbitrary(1 + trial % 10, random));
    check(knapsack, BestBy("naive", knapsack));
  }
}

template <class Best>
void ExpectOnEveryTarget(const Knapsack& knapsack, Sum expected, Best best) {
  test::OnEveryTarget(
      [&] { EXPECT_EQ(best(), expected) << TheProblem().Write(knapsack).substr(0, 200); });
}

void ExpectTunedAgrees(const Knapsack& knapsack, std::string_view baseline = "bitset") {
  ExpectOnEveryTarget(knapsack, BestBy(baseline, knapsack),
                      [&] { return BestBy("tuned", knapsack); });
}

TEST(SubsetSum, Examples) {
  ExpectBest({{3, 5, 6, 9}, 10}, 9);
  ExpectBest({{1, 5, 11, 5}, 11}, 11);
  ExpectBest({{7, 5, 5}, 10}, 10);  // Taking the heaviest first gives 7.
  ExpectBest({{1, 2, 3}, 100}, 6);
  ExpectBest({{4}, 0}, 0);
  ExpectBest({{}, 500}, 0);
}

TEST(SubsetSum, AWeightIsTakenOnlyOnce) {
  ExpectBest({{3}, 10}, 3);
  ExpectBest({{65, 1000}, 999}, 65);
}

TEST(SubsetSum, ShiftsByWholeWords) {
  ExpectBest({{1, 64, 128}, 191}, 129);
  ExpectBest({{63, 64}, 126}, 64);
  ExpectBest({{63, 1, 64}, 128}, 128);
}

TEST(SubsetSum, SumsAboveTheCapacityInItsWordDoNotCount) {
  for (const Sum capacity : {62, 63, 64, 65, 127, 128})
    ExpectBest({{2, capacity - 1}, capacity}, capacity - 1);
}

TEST(SubsetSum, WeightsAboveTheCapacityAreLeft) {
  ExpectBest({{11, 4, kMaxWeight, (Sum{1} << 32) + 1}, 10}, 4);
  ExpectBest({{701, kMaxWeight}, 700}, 0);
}

TEST(SubsetSum, OnlyTheTablesMindAHugeCapacity) {
  const Knapsack huge = {{kMaxWeight, kMaxWeight - 7, 3, 5, kMaxWeight / 2}, kMaxWeight - 1};
  for (const std::string_view approach : {"naive", "naive-meet-in-the-middle", "tuned"})
    EXPECT_EQ(BestBy(approach, huge), kMaxWeight - 2) << approach;
  EXPECT_THAT(test::Decliners(kName, "1 2000000001\n5\n"),
              ElementsAre("memoized", "bottom-up", "bottom-up-solution", "bitset-solution"));
  EXPECT_THAT(test::Decliners(kName, TheProblem().Write(Knapsack{Weights(65, 1), 9})),
              ElementsAre("meet-in-the-middle-solution", kMiddle));
}

TEST(SubsetSum, OrderDoesNotMatter) {
  ForSmallKnapsacks([](Knapsack knapsack, Sum best) {
    std::ranges::reverse(knapsack.first);
    ExpectBest(knapsack, best);
  });
}

TEST(SubsetSum, ScalingTheInputScalesTheAnswer) {
  ForSmallKnapsacks([](Knapsack knapsack, Sum best) {
    for (Sum& weight : knapsack.first) weight *= 5;
    ExpectBest({knapsack.first, 5 * knapsack.second + 4}, 5 * best);
  });
}

TEST(SubsetSum, TheAnswerAndWhatItLeavesAreBothSums) {
  ForSmallKnapsacks([](const Knapsack& knapsack, Sum best) {
    const Sum left = std::reduce(knapsack.first.begin(), knapsack.first.end()) - best;
    ExpectBest({knapsack.first, best}, best);
    ExpectBest({knapsack.first, left}, left);
  });
}

TEST(SubsetSum, ShapesHaveBothSizesAndUnreachableIsNeverMet) {
  Random random(2);
  for (const std::int64_t count : {1, 2, 7, 100}) {
    for (const Sum capacity : {1, 2, 3, 5, 6, 12, 60, 64, 840, 100'000, 250'003}) {
      for (std::size_t shape = 0; shape < TheProblem().facts().shapes.size(); ++shape) {
        const Knapsack knapsack = Generate(shape, count, capacity, random);
        EXPECT_THAT(TheProblem().Sizes(knapsack), ElementsAre(count, capacity));
        EXPECT_EQ(Read(TheProblem().Write(knapsack)), knapsack);
      }
      EXPECT_LT(BestBy("bitset", Generate(0, count, capacity, random)), capacity);
    }
  }
}

TEST(SubsetSum, ReadsTheJudgesFormAndPastedOnes) {
  for (const std::string_view text :
       {"4 10\n3 5 6 9\n", "4 10 3 5 6 9", "4 10\n3\n5\n6\n9", "4 10\n3 5 6 9\nOutput: 9",
        "n = 4, W = 10, weights = [3, 5, 6, 9]", "nums = [3,5,6,9], target = 10", "[3,5,6,9]\n10"})
    EXPECT_EQ(Read(text), Knapsack({3, 5, 6, 9}, 10)) << text;
  EXPECT_EQ(Read("0 7\n"), Knapsack({}, 7));
}

TEST(SubsetSum, AListAloneHasHalfItsTotalForACapacity) {
  EXPECT_EQ(Read("nums = [1,5,11,5]"), Knapsack({1, 5, 11, 5}, 11));
  EXPECT_EQ(Read("Input: nums = [1,2,3,5]\nOutput: false\n"), Knapsack({1, 2, 3, 5}, 5));
}

TEST(SubsetSum, SaysWhatIsWrongWithAnInput) {
  const auto error = [](std::string_view text) { return test::ReadError(kName, text); };
  EXPECT_EQ(error(" \n"), "no input");
  EXPECT_THAT(error("4"), HasSubstr("the capacity is missing"));
  EXPECT_THAT(error("4\n3 5 6 9"), HasSubstr("n is 4 but 3 weights follow"));
  EXPECT_THAT(error("1 10\n3 5"), HasSubstr("n is 1 but 2 weights follow"));
  EXPECT_THAT(error("2 10\n3 0"), HasSubstr("line 2, column 3: \"0\" is out of range: a weight"));
  EXPECT_THAT(error("1 -1\n3"), HasSubstr("the capacity goes from 0"));
  EXPECT_THAT(error("1 9\n2.5"), HasSubstr("\"2.5\" is not a whole number"));
  EXPECT_THAT(error("10 [3, 5]"), HasSubstr("give the capacity after the list"));
  EXPECT_THAT(error("[3, 5] 7 8"), HasSubstr("comes after the end"));
  EXPECT_THAT(error("[1e17, 1e17, 2]"), HasSubstr("half of the total"));
}

TEST(Tuned, KnapsacksOfEveryShape) {
  Random random(3);
  for (std::size_t shape = 0; shape < TheProblem().facts().shapes.size(); ++shape) {
    for (const std::int64_t count : {3, 12, 25, 60, 299, 300, 1000}) {
      for (const Sum capacity : {63, 64, 511, 512, 1999, 2001, 32'768, 250'003})
        ExpectTunedAgrees(Generate(shape, count, capacity, random));
    }
  }
}

// Few weights leave gaps between the sums, so a mark that is lost or misplaced changes the answer.
TEST(Tuned, TheWindowAtEveryShareOfTheTotalAndInAnyOrder) {
  Random random(4);
  for (int trial = 0; trial < 6000; ++trial) {
    Weights weights = RandomList<Sum>(random.Between(2, 12), 1, 4 << trial % 12, random);
    if (trial % 5 == 0) {
      for (Sum& weight : weights) weight *= 8 << trial % 4;
    }
    if (trial % 7 < 4) std::ranges::sort(weights);
    const Sum total = std::reduce(weights.begin(), weights.end());
    const Sum capacity = random.Between(std::ranges::max(weights), total - 1);
    const Knapsack knapsack = {weights, capacity};
    ExpectOnEveryTarget(knapsack, BestBy(kMiddle, knapsack),
                        [&] { return BestByWindow(weights, total, capacity); });
  }
}

TEST(Tuned, RepeatedWeightsAndCommonFactors) {
  Random random(5);
  for (int trial = 0; trial < 400; ++trial) {
    const Sum factor = random.Between(1, 4);
    Weights weights;
    for (const Sum weight : RandomList<Sum>(random.Between(1, 4), 1, 150, random))
      weights.resize(weights.size() + random.Between(1, 200), factor * weight);
    const Sum total = std::reduce(weights.begin(), weights.end());
    weights.push_back(trial % 2 == 0 ? kMaxWeight : random.Between(1, 300));
    ExpectTunedAgrees({weights, random.Between(0, trial % 3 == 0 ? 300 : total + 9)});
  }
}

TEST(Tuned, CapacitiesBeyondAnyBitset) {
  Random random(6);
  for (int count = 1; count <= 24; ++count) {
    for (const Sum capacity : {Sum{1} << 35, (Sum{1} << 35) + 1, kMaxWeight})
      ExpectTunedAgrees({RandomList<Sum>(count, 1, capacity / 3, random), capacity}, kMiddle);
  }
  Weights heavy(200, kMaxWeight - 2);  // Their total is past 64 bits.
  heavy.push_back(1);
  EXPECT_EQ(BestBy("tuned", {heavy, kMaxWeight}), kMaxWeight - 1);
}

}  // namespace
}  // namespace ladder::subset_sum
