#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include "approaches/build_heap/problem.h"
#include "ladder/lists.h"
#include "ladder/registry.h"

namespace ladder::build_heap {
namespace {

const Registered& Entry() { return FindProblem("build-heap"); }

Listing PreOrder(const AnyApproach& approach, const Listing& in_order) {
  return std::any_cast<Listing>(Entry().problem->Solve(approach, in_order));
}

void ExpectPreOrder(const Listing& in_order, const Listing& pre_order) {
  for (const AnyApproach& approach : Entry().approaches) {
    EXPECT_EQ(PreOrder(approach, in_order), pre_order) << approach.name;
  }
}

Listing Concatenate(std::initializer_list<Listing> parts) {
  Listing whole;
  for (const Listing& part : parts) whole.insert(whole.end(), part.begin(), part.end());
  return whole;
}

TEST(BuildHeap, SolvesTheExample) {
  const AnyProblem& problem = *Entry().problem;
  const std::any input = problem.Read(problem.facts().example).at(0);
  for (const AnyApproach& approach : Entry().approaches) {
    EXPECT_EQ(problem.Print(problem.Solve(approach, input)), "1 6 7 8 3") << approach.name;
  }
}

TEST(BuildHeap, TheLeftmostOfEqualValuesIsTheAncestor) {
  ExpectPreOrder({5, 1, 7, 1, 6}, {1, 5, 1, 7, 6});
  ExpectPreOrder({1, 9, 1, 8, 1, 7, 1}, {1, 1, 9, 1, 8, 1, 7});
}

TEST(BuildHeap, NoValueIsTakenForASentinel) {
  ExpectPreOrder({INT32_MIN}, {INT32_MIN});
  ExpectPreOrder({INT32_MAX, INT32_MIN, 0, -1, INT32_MIN},
                 {INT32_MIN, INT32_MAX, INT32_MIN, -1, 0});
}

// By induction this is the whole definition.
TEST(BuildHeap, ARootIsListedBeforeItsLeftAndThenItsRightSubtree) {
  Random random(1);
  for (const AnyApproach& approach : Entry().approaches) {
    for (int round = 0; round < 100; ++round) {
      const Listing left = RandomList(random.Between(1, 70), 1, 20, random);
      const Listing right = RandomList(random.Between(1, 70), 0, 20, random);
      ASSERT_EQ(PreOrder(approach, Concatenate({left, {0}, right})),
                Concatenate({{0}, PreOrder(approach, left), PreOrder(approach, right)}))
          << approach.name;
    }
  }
}

TEST(BuildHeap, OnlyTheOrderOfValuesMatters) {
  const auto stretch = [](Listing values) {
    for (std::int32_t& value : values) value = value * 20'000'000 - 7;
    return values;
  };
  Random random(2);
  for (const AnyApproach& approach : Entry().approaches) {
    const Listing values = RandomList(500, -100, 100, random);
    EXPECT_EQ(PreOrder(approach, stretch(values)), stretch(PreOrder(approach, values)))
        << approach.name;
  }
}

TEST(BuildHeap, TheAnswerHoldsTheSameValuesAndNoSpareRoom) {
  Random random(3);
  for (const AnyApproach& approach : Entry().approaches) {
    for (const int size : {1, 2, 3, 63, 64, 65, 300}) {
      const Listing values = ArbitraryList(size, random);
      const Listing answer = PreOrder(approach, values);
      EXPECT_TRUE(std::ranges::is_permutation(answer, values)) << approach.name;
      EXPECT_EQ(answer.capacity(), values.size()) << approach.name;
    }
  }
}

TEST(BuildHeap, SortedInputMakesAPath) {
  for (const AnyApproach& approach : Entry().approaches) {
    // One that claims a constant stack gets a path that no recursion over 8 MiB would survive.
    Listing rising(approach.stack == "1" ? 1'000'000 : 3'000);
    std::iota(rising.begin(), rising.end(), 0);
    const Listing level(rising.size(), 4);
    EXPECT_TRUE(PreOrder(approach, rising) == rising) << approach.name;
    EXPECT_TRUE(PreOrder(approach, {rising.rbegin(), rising.rend()}) == rising) << approach.name;
    EXPECT_TRUE(PreOrder(approach, level) == level) << approach.name;
  }
}

TEST(BuildHeap, ShapesTakeEverySize) {
  const AnyProblem& problem = *Entry().problem;
  Random random(4);
  for (std::size_t shape = 0; shape < problem.facts().shapes.size(); ++shape) {
    for (int size = 1; size <= 210; ++size) {
      EXPECT_EQ(problem.Size(problem.Generate(shape, size, random)), size);
    }
  }
}

}  // namespace
}  // namespace ladder::build_heap
