#include <algorithm>
#include <any>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "approaches/range_minimum/problem.h"
#include "ladder/lists.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::range_minimum {
namespace {

using ::ladder::test::ReadError;
using ::ladder::test::Solve;
using Input = RangeMinimum::Input;
using Ranges = std::vector<Range>;

constexpr std::string_view kName = "range-minimum";
constexpr Value kLowest = std::numeric_limits<Value>::min();

const Registered& Entry() { return FindProblem(kName); }

Input Read(std::string_view text) {
  return std::any_cast<Input>(Entry().problem->Read(text).at(0));
}

Input Generate(std::size_t shape, std::int64_t size, std::int64_t queries, Random& random) {
  return std::any_cast<Input>(
      Entry().problem->GenerateAt(shape, std::array{size, queries}, random));
}

Ranges AllRanges(Position size) {
  Ranges ranges;
  for (Position first = 0; first < size; ++first) {
    for (Position end = first + 1; end <= size; ++end) ranges.emplace_back(first, end);
  }
  return ranges;
}

Values ByDefinition(const Input& input) {
  const auto& [values, ranges] = input;
  Values minima;
  for (const auto& [first, end] : ranges)
    minima.push_back(*std::min_element(values.begin() + first, values.begin() + end));
  return minima;
}

void ExpectMinima(const Input& input, const Values& expected) {
  for (const AnyApproach& approach : Entry().approaches) {
    if (Entry().problem->Declines(approach, input)) continue;
    EXPECT_EQ(Solve<RangeMinimum>(Entry(), approach, input), expected)
        << approach.name << ", n = " << input.first.size();
  }
}

// Calls `check(minima_of, input)` for each approach and each of many small inputs.
template <class Check>
void ForRandomInputs(Check check) {
  for (const AnyApproach& approach : Entry().approaches) {
    SCOPED_TRACE(approach.name);
    Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
      check([&](const Input& input) { return Solve<RangeMinimum>(Entry(), approach, input); },
            std::any_cast<Input>(Entry().problem->Arbitrary(random.Between(1, 300), random)));
    }
  }
}

TEST(RangeMinimum, Example) {
  ExpectMinima(Read(Entry().problem->facts().example), {2, 1});
  EXPECT_EQ(Entry().problem->Print(Values{2, -1}), "2\n-1");
}

TEST(RangeMinimum, ReadsPastedForms) {
  const Input example({2, 10, 1, 100}, {{0, 2}, {1, 4}});
  for (const std::string_view text :
       {"4 2\n2 10 1 100\n0 2\n1 4\n", "4 2 2 10 1 100 0 2 1 4",
        "n = 4, q = 2\n2 10 1 100\n(0, 2)\n(1, 4)", "[2, 10, 1, 100]\n[(0, 2), (1, 4)]",
        "Input: nums = [2,10,1,100], queries = [[0,2],[1,4]]\nOutput: [2,1]"})
    EXPECT_EQ(Read(text), example) << text;
  EXPECT_EQ(Entry().problem->Write(example), "4 2\n2 10 1 100\n0 2\n1 4\n");
}

TEST(RangeMinimum, SaysWhatIsWrongWithAnInput) {
  const std::vector<std::array<std::string_view, 2>> refused = {
      {"0 1\n", "the number of values goes from 1 to 50000000"},
      {"2 0\n5 6\n", "the number of ranges goes from 1 to 50000000"},
      {"3 1\n5 6\n", "a value is missing"},
      {"1 1\n2147483648\n0 1\n", "a value goes from -2147483648 to 2147483647"},
      {"2 2\n5 6\n0 1\n", "the start of a range, counted from 0, is missing"},
      {"2 1\n5 6\n-1 1\n", "the start of a range, counted from 0, goes from 0 to 1"},
      {"2 1\n5 6\n1 1\n", "line 3, column 3: \"1\" is out of range: the end of this half-open"},
      {"2 1\n5 6\n0 3\n", "the end of this half-open range goes from 1 to 2"},
      {"2 1\n5 6\n0 1\n1 2\n", "comes after the end of the input"},
      {"nums = [], queries = [[0, 1]]", "there are no values"},
      {"nums = [5], queries = []", "there are no ranges"},
      {"nums = [5]", "a list is missing"},
  };
  for (const auto& [text, cause] : refused)
    EXPECT_NE(ReadError(kName, text).find(cause), std::string::npos) << ReadError(kName, text);
}

TEST(RangeMinimum, ShapesHaveBothSizesAskedFor) {
  Random random(1);
  for (const std::size_t shape : {0, 1}) {
    for (const std::int64_t size : {1, 2, 33, 1000}) {
      for (const std::int64_t queries : {1, 500}) {
        const Input input = Generate(shape, size, queries, random);
        EXPECT_EQ(Entry().problem->Sizes(input), (std::vector{size, queries}));
        EXPECT_EQ(Read(Entry().problem->Write(input)), input);
      }
    }
  }
}

TEST(RangeMinimum, ARangeOfOneValueIsThatValue) {
  Random random(2);
  Input input(RandomList(200, kLowest, kHighest, random), {});
  for (Position place = 0; place < 200; ++place) input.second.emplace_back(place, place + 1);
  ExpectMinima(input, input.first);
}

// The minimum is at one end, so a range that is a place too long or too short is wrong.
TEST(RangeMinimum, EveryRangeOfSortedValuesAroundABlock) {
  for (const Position size : {15, 16, 17, 63, 64, 65, 127, 128, 129, 195}) {
    Input input(Values(size), AllRanges(size));
    std::iota(input.first.begin(), input.first.end(), -50);
    ExpectMinima(input, ByDefinition(input));
    std::ranges::reverse(input.first);
    ExpectMinima(input, ByDefinition(input));
  }
}

TEST(RangeMinimum, FindsALoneMinimumInEveryPlace) {
  constexpr Position kSize = 333;
  for (Position place = 0; place < kSize; ++place) {
    Input input(Values(kSize, kHighest), {{0, kSize}, {1, kSize - 1}, {70, 270}, {300, kSize}});
    input.first[place] = kLowest;
    ExpectMinima(input, ByDefinition(input));
  }
}

// A memo that took any one value for "unknown" would visit 10^10 spans.
TEST(RangeMinimum, RemembersEveryValue) {
  for (const Value value : {kLowest, -1, 0, kHighest}) {
    const Input input(Values(50'000, value), Ranges(100'000, {0, 50'000}));
    EXPECT_EQ(Solve<RangeMinimum>(Entry(), Entry().FindApproach("memoized"), input),
              Values(100'000, value));
  }
}

TEST(RangeMinimum, OnlyTheTableOfEveryRangeDeclines) {
  for (const AnyApproach& approach : Entry().approaches) {
    EXPECT_FALSE(Entry().problem->Declines(approach, Input(Values(20'000), {{0, 1}})));
    EXPECT_EQ(Entry().problem->Declines(approach, Input(Values(20'001), {{0, 1}})).has_value(),
              approach.name == "bottom-up");
  }
}

TEST(RangeMinimum, AgreesWithTheDefinition) {
  ForRandomInputs([](const auto& minima_of, const Input& input) {
    EXPECT_EQ(minima_of(input), ByDefinition(input));
  });
  Random random(3);
  for (const std::size_t shape : {0, 1}) {
    const Input input = Generate(shape, 30'001, 300, random);
    ExpectMinima(input, ByDefinition(input));
  }
}

TEST(RangeMinimum, AMirrorImageHasTheSameMinima) {
  ForRandomInputs([](const auto& minima_of, const Input& input) {
    Input mirrored = input;
    std::ranges::reverse(mirrored.first);
    const Position size = input.first.size();
    for (Range& range : mirrored.second) range = {size - range.second, size - range.first};
    EXPECT_EQ(minima_of(mirrored), minima_of(input));
  });
}

TEST(RangeMinimum, TheOrderOfTheQueriesChangesNoReply) {
  ForRandomInputs([](const auto& minima_of, const Input& input) {
    Values minima = minima_of({input.first, {input.second.rbegin(), input.second.rend()}});
    std::ranges::reverse(minima);
    EXPECT_EQ(minima, minima_of(input));
  });
}

TEST(RangeMinimum, ShrinkingCutsValuesFromBeforeARange) {
  Input input(Values(300, 7), {{0, 9}, {200, 290}, {3, 4}});
  input.first[250] = -7;
  const auto still_fails = [](const std::any& simpler) {
    return std::ranges::min(ByDefinition(std::any_cast<Input>(simpler))) < 0;
  };
  while (true) {
    const std::vector<std::any> simpler = Entry().problem->Shrink(input);
    const auto next = std::ranges::find_if(simpler, still_fails);
    if (next == simpler.end()) break;
    input = std::any_cast<Input>(*next);
  }
  EXPECT_EQ(input, Input({-1}, {{0, 1}}));
}

void ExpectTunedOnEveryTarget(const Input& input) {
  test::ExpectSameOnEveryTarget(kName, "rmq", input);
}

// In so long a list, these are too few to pay for a table, and each is scanned.
TEST(Tuned, RangesOfEveryLengthAroundAWindow) {
  Input input(Values(70'000), {});
  for (const auto& [first, end] : AllRanges(70)) {
    input.second.emplace_back(first, end);
    input.second.emplace_back(70'000 - end, 70'000 - first);
  }
  std::iota(input.first.begin(), input.first.end(), kLowest);
  ExpectTunedOnEveryTarget(input);
  std::iota(input.first.rbegin(), input.first.rend(), kHighest - 70'000);
  ExpectTunedOnEveryTarget(input);
}

// Sizes at which a width of block or a table comes or goes, with queries enough to build them all.
TEST(Tuned, RangesWhileEachTableIsBuilt) {
  Random random(4);
  for (const int boundary : {2, 32, 384, 1536, 6144, 16'384, 65'536}) {
    for (int size = boundary - 1; size <= boundary + 1; ++size) {
      Input input = Generate(0, size, 6'000, random);
      for (const Range& narrow : Generate(1, size, 14'000, random).second)
        input.second.push_back(narrow);
      random.Shuffle(input.second);
      ExpectTunedOnEveryTarget(input);
      std::ranges::sort(input.first);
      ExpectTunedOnEveryTarget(input);
      std::ranges::reverse(input.first);
      ExpectTunedOnEveryTarget(input);
    }
  }
}

// Nearly sorted, so that most minima lie in an end block, but not at the very end of the range.
TEST(Tuned, RangesWhoseMinimaLieNearTheirEnds) {
  Random random(6);
  for (const int size : {16'385, 16'399, 20'000}) {
    Input input = Generate(0, size, 10'000, random);
    for (int i = 0; i < size; ++i) input.first[i] = i + static_cast<Value>(random.Below(40));
    for (Position length = 33; length <= 80; ++length) {
      input.second.emplace_back(0, length);
      input.second.emplace_back(size - length, size);
    }
    ExpectTunedOnEveryTarget(input);
    std::ranges::reverse(input.first);
    ExpectTunedOnEveryTarget(input);
  }
}

TEST(Tuned, RangesOfArbitraryValues) {
  Random random(5);
  for (int size = 1; size <= 40'000; size += 1 + size / 8)
    ExpectTunedOnEveryTarget(std::any_cast<Input>(Entry().problem->Arbitrary(size, random)));
}

}  // namespace
}  // namespace ladder::range_minimum
