#include "ladder/values.h"

#include <cstdint>
#include <limits>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "ladder/input_error.h"
#include "ladder/value_reader.h"
#include "tests/ladder/refusal.h"

namespace ladder {
namespace {

using Strings = std::pair<std::string, std::string>;
using Target = std::tuple<std::vector<std::int64_t>, int>;
using Edges = std::vector<std::tuple<int, int, double>>;

template <class T>
void ExpectReadsBack(const T& value, const std::string& text) {
  EXPECT_EQ(WriteValue(value), text);
  EXPECT_EQ(ReadValue<T>(text), value);
  EXPECT_EQ(ReadPrinted<T>(PrintValue(value) + '\n'), value);
  for (const T& simpler : ShrinkValue(value)) {
    EXPECT_NE(simpler, value);
    EXPECT_EQ(ReadValue<T>(WriteValue(simpler)), simpler);
  }
}

template <class T>
std::string WhyNot(const std::string& text) {
  try {
    ReadValue<T>(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(Values, AreWrittenAsAJudgeWouldAndReadBack) {
  ExpectReadsBack(-7, "-7\n");
  ExpectReadsBack(std::numeric_limits<std::uint64_t>::max(), "18446744073709551615\n");
  ExpectReadsBack(0.1, "0.1\n");
  ExpectReadsBack(Strings("kitten", ""), "kitten\n\"\"\n");
  ExpectReadsBack(Strings("a = \"b\"\n", " Output: ñ"), "\"a = \\\"b\\\"\\n\"\n\" Output: ñ\"\n");
  ExpectReadsBack(Target({2, 7}, 9), "2\n2 7\n9\n");
  ExpectReadsBack(Edges{{1, 2, 0.5}, {2, 3, -1}}, "2\n1 2 0.5\n2 3 -1\n");
  ExpectReadsBack(std::vector<std::vector<int>>{{}, {4, 5}}, "2\n0\n2\n4 5\n");
  ExpectReadsBack(std::vector<bool>{true, false}, "2\ntrue false\n");
}

TEST(Values, AreReadAsPasted) {
  EXPECT_EQ(ReadValue<Strings>("Input: word1 = \"horse\", word2 = \"r s\"\nOutput: 3"),
            Strings("horse", "r s"));
  EXPECT_EQ(ReadValue<Strings>("distance('a', “b”)"), Strings("a", "b"));
  EXPECT_EQ(ReadValue<Target>("nums = [2, \u22127,], target = 1e3"), Target({2, -7}, 1000));
  EXPECT_EQ(ReadValue<Edges>("[[1,2,.5], (3, 4, 1e-3)]"), (Edges{{1, 2, 0.5}, {3, 4, 0.001}}));
}

TEST(Values, AreRefusedWithTheCauseAndThePlace) {
  using testing::HasSubstr;
  EXPECT_THAT(WhyNot<Target>("2 5 1 9"), HasSubstr("line 1, column 1: put a list in [brackets]"));
  EXPECT_THAT(WhyNot<Target>("[1,000], 2"), HasSubstr("could be one number or two"));
  EXPECT_THAT(WhyNot<Target>("[1, 2"), HasSubstr("never closed"));
  EXPECT_THAT(WhyNot<Target>("3\n1 2"), HasSubstr("the count is 3 but 2 values follow"));
  EXPECT_THAT(WhyNot<Target>("[1] 3000000000"), HasSubstr("out of range"));
  EXPECT_THAT(WhyNot<Strings>("one"), HasSubstr("a string is missing"));
  EXPECT_THAT(WhyNot<Strings>("a b c"), HasSubstr("column 5"));
  EXPECT_THAT(WhyNot<Strings>("a \"b"), HasSubstr("never closed"));
}

TEST(Values, ListsOfAnyNumbersRefuseWhatMayBeThousands) {
  for (const char* text : {"[1 000, 2 000]", "[1 500, 2 500]", "[1,500, 2,500]"}) {
    EXPECT_NE(
        RefusalOf([&] { ReadValue<std::vector<std::int64_t>>(text); }).find("one number or two"),
        std::string::npos)
        << text;
  }
  EXPECT_NE(RefusalOf([] { ReadValue<std::vector<double>>("[1 500.5, 2 500.5]"); }), "accepted");
  EXPECT_EQ(ReadValue<std::vector<double>>("[1.5,2.5\n3.5,400.5]").size(), 4);
  using Pairs = std::vector<std::pair<int, int>>;
  EXPECT_EQ(ReadValue<Pairs>("[1 500, 2 500]"), (Pairs{{1, 500}, {2, 500}}));
  EXPECT_EQ(ReadValue<std::int64_t>("1 000 000"), 1'000'000);
}

TEST(Values, EmptyListsAreReadBack) {
  const auto expect_round_trip = []<class T>(const T& value) {
    EXPECT_EQ(ReadValue<T>(WriteValue(value)), value);
  };
  expect_round_trip(std::vector<std::int32_t>());
  expect_round_trip(std::vector<double>());
  expect_round_trip(std::vector<std::vector<std::int32_t>>{{}, {1}, {}});
  expect_round_trip(std::pair(std::string(), std::vector<std::string>()));
  EXPECT_EQ(ReadValue<std::vector<std::int32_t>>("[]"), std::vector<std::int32_t>());
}

TEST(Values, SizeIsTheLongestListOrElseTheLargestNumber) {
  EXPECT_EQ(SizeOfValue(Target({1, 2}, 99)), 2);
  EXPECT_EQ(SizeOfValue(Strings("a", "abc")), 3);
  EXPECT_EQ(SizeOfValue(std::pair(3, -8)), 8);
}

TEST(Values, ToleranceIsAbsoluteUpToOneAndRelativeBeyond) {
  EXPECT_TRUE(WordsAreNear("x 0 1000000", "x\n0.0005 1000900", 1e-3));
  EXPECT_FALSE(WordsAreNear("0", "0.002", 1e-3));
  EXPECT_FALSE(WordsAreNear("1", "1 1", 1e-3));
  EXPECT_FALSE(WordsAreNear("inf", "1e300", 1e-3));
}

TEST(ValuesTest, ListsOfEveryNumberTypeHaveOneGrammar) {
  const auto outcome = []<class Number>(const char* text, Number /*type*/) -> std::string {
    try {
      return PrintValue(ReadValue<std::vector<Number>>(text));
    } catch (const InputError& error) {
      return error.what();
    }
  };
  for (const char* text : {"3\n4 -2 9", "4; -2; 9", "values\n4\n-2\n9", "n = 3, a = [4, -2, 9]",
                           "[4, -2, 9]\nOutput = 3", "\"4\",\"-2\",\"9\""})
    EXPECT_EQ(outcome(text, std::int64_t()), "4 -2 9") << text;
  for (const char* text :
       {"2 5 1", "[1 500, 2 500]", "2\n1 2 3", "[1,,2]", "[1, 2", "[]", "a,b\n1,2\n3,4"}) {
    EXPECT_EQ(outcome(text, std::int64_t()), outcome(text, std::int32_t())) << text;
    EXPECT_EQ(outcome(text, double()), outcome(text, std::int32_t())) << text;
  }
  EXPECT_EQ(outcome("0.5\n1.5\n", double()), "0.5 1.5");
  EXPECT_EQ(outcome("inf\n1\n2", double()), "inf 1 2");
  EXPECT_EQ(outcome("4\n1,2\n3,4", double()), "1 2 3 4");
  EXPECT_THAT(outcome("x y\n1e-3 .2\n3e-3 .4", double()), testing::HasSubstr("this is a table"));
  EXPECT_THAT(outcome("1,5e-3\n2,5e-3", double()), testing::HasSubstr("one number or two"));
}

}  // namespace
}  // namespace ladder
