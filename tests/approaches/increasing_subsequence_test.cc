#include <algorithm>
#include <any>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "approaches/increasing_subsequence/problem.h"
#include "ladder/lists.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::increasing_subsequence {
namespace {

using ::ladder::test::ExpectAnswer;
using ::ladder::test::ReadError;
using ::ladder::test::Solve;
using ::ladder::test::Takers;

constexpr std::string_view kName = "increasing-subsequence";
constexpr Value kLowest = std::numeric_limits<Value>::min();
constexpr Value kHighest = std::numeric_limits<Value>::max();

const Registered& Entry() { return FindProblem(kName); }

Values Rising(std::size_t size, Value first) {
  Values values(size);
  for (std::size_t i = 0; i < size; ++i) values[i] = first + static_cast<Value>(i);
  return values;
}

void ExpectLength(const Values& values, Length expected) {
  const auto takers = Takers(Entry(), values, {});
  ASSERT_FALSE(takers.empty());
  for (const AnyApproach* approach : takers) {
    EXPECT_EQ(Solve<IncreasingSubsequence>(Entry(), *approach, values), expected) << approach->name;
  }
}

// Calls `check(length_of, values)` for each approach and each of many short lists.
template <class Check>
void ForRandomLists(Check check) {
  for (const AnyApproach& approach : Entry().approaches) {
    SCOPED_TRACE(approach.name);
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
      const Values values =
          RandomList(random.Between(1, approach.name == "naive" ? 10 : 80), -40, 40, random);
      SCOPED_TRACE(JoinValues(values));
      check(
          [&](const Values& list) { return Solve<IncreasingSubsequence>(Entry(), approach, list); },
          values);
    }
  }
}

TEST(IncreasingSubsequence, Examples) {
  ExpectAnswer(kName, "8\n7 3 5 3 6 2 9 8\n", "4");
  ExpectAnswer(kName, "Input: nums = [4,-1,0,9,2,3]\nOutput: 4", "4");
  ExpectAnswer(kName, "[5]", "1");
}

TEST(IncreasingSubsequence, SaysWhatIsWrongWithAnInput) {
  for (const auto& [text, cause] : std::to_array<std::array<std::string_view, 2>>(
           {{"nums = []", "no values"},
            {"3\n1 2\n", "the count is 3 but 2 values follow"},
            {"[1, 2147483648]", "out of range"},
            {"[1, 2.5]", "is not a whole number"}}))
    EXPECT_NE(ReadError(kName, text).find(cause), std::string::npos) << ReadError(kName, text);
}

TEST(IncreasingSubsequence, EqualValuesDoNotIncrease) {
  ExpectLength({4, 4, 4}, 1);
  ExpectLength({1, 2, 2, 3, 3, 3}, 3);
  ExpectLength(Values(1000, 7), 1);
}

// The tails end as 1 2 5, which is no subsequence; and the longest does not end at the last value.
TEST(IncreasingSubsequence, KeepsALengthWhoseStartIsReplaced) { ExpectLength({3, 4, 5, 1, 2}, 3); }

TEST(IncreasingSubsequence, TakesTheEndsOf32Bits) {
  ExpectLength({kHighest}, 1);
  ExpectLength({kLowest, kLowest, kHighest, kHighest}, 2);
  ExpectLength({kHighest, kLowest, 0, kHighest - 1, kHighest}, 4);
}

// At most one value can come from each run that falls.
TEST(IncreasingSubsequence, RisingRunsThatFall) {
  for (const int run : {1, 7, 100}) {
    Values values = Rising(700, 0);
    for (auto first = values.begin(); first != values.end(); first += run)
      std::reverse(first, first + run);
    ExpectLength(values, 700 / run);
    std::ranges::reverse(values);
    ExpectLength(values, run);
  }
}

TEST(IncreasingSubsequence, OnlyTheOrderOfTheValuesMatters) {
  ForRandomLists([](const auto& length_of, const Values& values) {
    Values cubed = values;
    for (Value& value : cubed) value = value * value * value - 9;
    EXPECT_EQ(length_of(cubed), length_of(values));
  });
}

TEST(IncreasingSubsequence, ReversedAndNegatedIsTheSame) {
  ForRandomLists([](const auto& length_of, const Values& values) {
    Values turned(values.rbegin(), values.rend());
    for (Value& value : turned) value = -value;
    EXPECT_EQ(length_of(turned), length_of(values));
  });
}

TEST(IncreasingSubsequence, AHigherCopyAtTheEndDoublesIt) {
  ForRandomLists([](const auto& length_of, const Values& values) {
    Values twice = values;
    for (const Value value : values) twice.push_back(value + 100);
    EXPECT_EQ(length_of(twice), 2 * length_of(values));
  });
}

void ExpectTunedOnEveryTarget(const Values& values) {
  test::ExpectSameOnEveryTarget("increasing-subsequence", "space-optimized", values);
}

TEST(Tuned, SubsequencesOfEveryLengthAroundABatch) {
  Random random(2);
  for (int size = 1; size <= 1100; ++size)
    ExpectTunedOnEveryTarget(std::any_cast<Values>(Entry().problem->Arbitrary(size, random)));
}

TEST(Tuned, SubsequencesOfEachShape) {
  Random random(3);
  for (std::size_t shape = 0; shape < Entry().problem->facts().shapes.size(); ++shape)
    ExpectTunedOnEveryTarget(
        std::any_cast<Values>(Entry().problem->Generate(shape, 200'001, random)));
}

// Where the tree gains a level. The second pass is denser, and so must lower every tail in turn.
TEST(Tuned, SubsequencesThatReplaceEveryTail) {
  Random random(4);
  for (const int boundary : {33, 264, 2112, 16'896}) {
    for (int size = boundary - 1; size <= boundary + 1; ++size) {
      Values values = Rising(size, 0);
      for (Value& value : values) value *= 16;
      for (const Value value : RandomList(size, 0, 16 * size, random)) values.push_back(value);
      for (Value value = 0; value < 16 * size; value += 4)
        values.push_back(value + random.Below(9));
      ExpectTunedOnEveryTarget(values);
    }
  }
}

// The highest value is also what fills the room after the tails.
TEST(Tuned, SubsequencesThatEndInTheHighestValue) {
  for (int size = 1; size <= 300; ++size) {
    Values values = Rising(size, kHighest - size + 1);
    values.resize(size + 40, kHighest);
    ExpectTunedOnEveryTarget(values);
    for (const Value value : Rising(size + 1, kHighest - size)) values.push_back(value);
    ExpectTunedOnEveryTarget(values);
  }
  ExpectTunedOnEveryTarget(Values(100, kHighest));
}

}  // namespace
}  // namespace ladder::increasing_subsequence
