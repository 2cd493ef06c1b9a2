#include <any>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/knapsack/problem.h"
#include "approaches/knapsack/tuned_core.h"
#include "approaches/knapsack/tuned_greedy.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::knapsack {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kName = "knapsack";

Value BestBy(std::string_view approach, const Bag& bag) {
  const Registered& entry = FindProblem(kName);
  return test::Solve<Knapsack>(entry, entry.FindApproach(approach), bag);
}

TEST(Knapsack, KnownValues) {
  test::ExpectAnswer(kName, "3 8\n3 30\n4 50\n5 60\n", "90");
  test::ExpectAnswer(kName, "3 10\n6 7\n5 5\n5 5\n", "10");  // Greed gives 7.
  test::ExpectAnswer(kName, "2 0\n0 4\n1 9\n", "4");
  test::ExpectAnswer(kName, "0 5\n", "0");
  test::ExpectAnswer(kName,
                     "5 5\n1 1000000000\n1 1000000000\n1 1000000000\n1 1000000000\n1 1000000000\n",
                     "5000000000");
}

TEST(Knapsack, AHugeCapacityNeedsNoTable) {
  const Bag bag = {{{600'000'000, 7}, {500'000'000, 5}, {500'000'000, 5}}, 1'000'000'000};
  for (const char* approach : {"naive", "by-value", "frontier", "tuned", "tuned-solution"})
    EXPECT_EQ(BestBy(approach, bag), 10) << approach;
}

TEST(Knapsack, TheLargestNumbersDoNotOverflow) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Bag bag = {Items(12), random.Between(0, 12 * kMaxAmount)};
    for (Item& item : bag.first)
      item = {kMaxAmount - random.Below(trial + 1), kMaxAmount - random.Below(trial + 1)};
    for (const char* approach : {"frontier", "tuned", "tuned-solution"})
      EXPECT_EQ(BestBy(approach, bag), BestBy("naive", bag)) << approach;
  }
}

TEST(Knapsack, ReadsWhatJudgesPrint) {
  for (const char* text :
       {"3 8\n3 4 5\n30 50 60\n", "3 8 3 30 4 50 5 60",
        "Input\n3;8\nweight;value\n3;30\n4;50\n\n5;60\n", "3 8\nValue Weight\n30 3\n50 4\n60 5\n",
        "W = 8, val[] = [30, 50, 60], wt[] = [3, 4, 5]\nOutput: 90",
        "n = 3, weights = [3,4,5], values = [30,50,60], capacity = 8",
        "items = [[3,30],[4,50],[5,60]], W = 8"})
    EXPECT_EQ(test::Rewritten(kName, text), "3 8\n3 30\n4 50\n5 60\n") << text;
}

TEST(Knapsack, BadInputsNameTheirCause) {
  for (const auto& [text, cause] :
       {std::pair("3 8\n3 30\n4 50\n", "6 numbers must follow W, and not 4"),
        {"2 8\n3 30 4\n50\n", "a line ends between a weight and its value"},
        {"1 8\n-3 30\n", "a weight or a value"},
        {"[3, 4] [30, 50] 8", "label it"},
        {"weights = [3, 4], values = [30], W = 8", "the weights number 2, and the values 1"},
        {"weights = [3], values = [30]", "the capacity is missing"}})
    EXPECT_THAT(test::ReadError(kName, text), HasSubstr(cause)) << text;
}

// The tuned rung would leave most of these to its row.
TEST(Knapsack, TheCoreAndItsBoundAreRightByThemselves) {
  Random random(2);
  for (int trial = 0; trial < 1500; ++trial) {
    const auto bag =
        std::any_cast<Bag>(FindProblem(kName).problem->Arbitrary(1 + trial % 90, random));
    const Value best = BestBy("space-optimized", bag);
    ASSERT_EQ(BestByCore(bag, HUGE_VAL), best) << FindProblem(kName).problem->Write(bag);
    Value free = 0;
    const Items items = WorthChoosing(bag.first, bag.second, free);
    ASSERT_GE(BoundByCount(items, bag.second) + free, best);
  }
}

TEST(Knapsack, TheBoundByCountSettlesCorrelatedItems) {
  Random random(3);
  const auto bag = std::any_cast<Bag>(test::Generate(kName, "correlated", {300, 40'000}, random));
  EXPECT_EQ(BoundByCount(bag.first, bag.second), BestBy("space-optimized", bag));
}

// Even weights that are their own values never meet an odd capacity, so no bound ends the core.
TEST(Knapsack, ACoreThatKeepsGrowingGivesWayToTheRow) {
  Random random(4);
  for (const Value scale : {1, 1'000'000'000}) {
    Bag bag = {Items(200), 10'001};
    for (auto& [weight, value] : bag.first) value = scale * (weight = 2 * random.Between(1, 100));
    EXPECT_EQ(BestByCore(bag, 50'000), std::nullopt);
    test::ExpectSameOnEveryTarget(kName, "space-optimized", bag);
  }
}

}  // namespace
}  // namespace ladder::knapsack
