#include <string>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>

#include "ladder/lists.h"
#include "ladder/read.h"
#include "tests/ladder/refusal.h"

namespace ladder {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string ListRefusal(std::string_view text) {
  return RefusalOf([&] { ReadList(text); });
}

std::string Join(const std::vector<std::int32_t>& values, const std::string& gap) {
  std::string text;
  for (const std::int32_t value : values) text += (text.empty() ? "" : gap) + std::to_string(value);
  return text;
}

TEST(ReadList, TakesEveryFormOfOneList) {
  for (const char* text : {
           "3\n8 -5 0\n",
           "\n 3 \n\n8\n-5\n0",
           "3\n[8, -5, 0]",
           "8 -5 0",
           "8,-5,0,",
           "8,\n-5,\n0\n",
           "8; -5; 0",
           "8\t-5\t0\t\n",
           "(+8 -5 0)",
           "[\n  8,\n  -5,\n  0,\n]",
           "[[8,-5,0]]",
           R"({"row": [8, -5, 0]})",
           R"("8","-5","0")",
           "8\u00A0\u22125\u00A00",
           "8\uFF0C\u20135\uFF0C0",
           "height\n8\n-5\n0\n",
           "Höhe (cm)\n8\n-5\n0\n",
           "Input:\n3\n8 -5 0",
           "n = 3, row = [8, -5, 0]",
           "int row[3] = {8, -5, 0};",
           "np.array([8, -5, 0])",
           "Example 2:\n\nInput: row = [8,-5,0]\nOutput: 17\nExplanation: take 8.",
       }) {
    ASSERT_EQ(ListRefusal(text), "accepted") << text;
    EXPECT_THAT(ReadList(text), ElementsAre(8, -5, 0)) << text;
  }
}

TEST(ReadList, RefusesAFirstNumberThatMayBeACount) {
  EXPECT_THAT(ListRefusal("3 7 7 7"), HasSubstr("could be 4 values, or a count and 3"));
  EXPECT_THAT(ListRefusal("3 7\n7 7"), HasSubstr("could be 4 values"));
  for (const char* text : {"[1 7]", "1, 7", "1;7", "1\t7", "1 7,", "value\n1\n7"}) {
    EXPECT_THAT(ReadList(text), ElementsAre(1, 7)) << text;
  }
}

TEST(ReadList, HoldsTheCountToTheValues) {
  EXPECT_THAT(ListRefusal("2\n7 7 7"), StartsWith("line 1, column 1: the count is 2 but 3 values"));
  EXPECT_THAT(ListRefusal("9"), HasSubstr("the count is 9 but 0 values follow"));
  EXPECT_THAT(ListRefusal("-1\n7"), HasSubstr("the count is -1 but 1 value follows"));
  EXPECT_THAT(ListRefusal("2000000000\n7"), HasSubstr("the count is 2000000000"));
}

TEST(ReadList, RefusesCommasThatMayBeInsideNumbers) {
  for (const char* text : {"[3,000]", "1,250, 7,500", "cost\n1,250\n75", "1,5; 2,5", "1,5\t2,5",
                           R"("1,250","7,500")", "1\u202F250 7\u202F500"}) {
    EXPECT_THAT(ListRefusal(text), HasSubstr("could be one number or two")) << text;
  }
  EXPECT_THAT(ReadList("[1,250,\n7,500]"), ElementsAre(1, 250, 7, 500));
  EXPECT_THAT(ReadList("1,2,3\n4,5,6"), ElementsAre(1, 2, 3, 4, 5, 6));
}

TEST(ReadList, RefusesSpacesThatMayBeInsideNumbers) {
  for (const char* text : {"[1 000, 2 000]", "[1 500; 2 500]", "1 000 2 000", "1 500\n2 500\n",
                           "[5, 12 345 678]", "[7 8 9 10 11 12 1 000 13 14 15 16 17 18]"}) {
    EXPECT_NE(RefusalOf([&] { ReadList(text); }).find("could be one number or two"),
              std::string::npos)
        << text;
  }
  using Values = std::vector<std::int32_t>;
  EXPECT_EQ(ReadList("[1 500 2 500]"), (Values{1, 500, 2, 500}));
  EXPECT_EQ(ReadList("100 200\n300 400\n"), (Values{100, 200, 300, 400}));
  EXPECT_EQ(ReadList("[001 002]"), (Values{1, 2}));
  EXPECT_EQ(ReadList("2\n1 000\n"), (Values{1, 0}));
}

TEST(ReadList, GivesTheCauseAndThePlace) {
  EXPECT_EQ(ListRefusal("2\n\u22124 5o"), "line 2, column 4: \"5o\" is not a whole number");
  EXPECT_EQ(ListRefusal("[4, 0.5]"), "line 1, column 5: \"0.5\" is not a whole number");
  EXPECT_EQ(ListRefusal("4,,5"), "line 1, column 3: a value is missing before this separator");
  EXPECT_EQ(ListRefusal("a = [4, 5"), "line 1, column 5: \"[\" is never closed");
  EXPECT_EQ(ListRefusal("[4, 5)"), "line 1, column 6: \")\" does not match \"[\"");
  EXPECT_EQ(ListRefusal("4, 5]"), "line 1, column 5: \"]\" closes nothing");
  EXPECT_EQ(ListRefusal("[4], [5]"), "line 1, column 6: \"[\" comes after the end of the input");
  EXPECT_EQ(ListRefusal("[]"), "line 1, column 1: the list has no values");
  EXPECT_EQ(ListRefusal("four"), "line 1, column 1: \"four\" is not a whole number");
  EXPECT_THAT(ListRefusal("id\tcost\n1\t40\n2\t50"),
              StartsWith("line 2, column 1: this is a table"));
  EXPECT_THAT(ListRefusal(std::string(100'000, '[')), HasSubstr("nested more than 16 deep"));
  EXPECT_EQ(ListRefusal(""), "no input");
  EXPECT_EQ(ListRefusal(" \n\u00A0\t"), "no input");
}

TEST(ReadList, TakesExactlyThe32BitValues) {
  EXPECT_THAT(ReadList("[-2147483648, 2147483647]"), ElementsAre(INT32_MIN, INT32_MAX));
  for (const char* text : {"[2147483648]", "[-2147483649]", "[18446744073709551617]"}) {
    EXPECT_THAT(ListRefusal(text),
                HasSubstr("out of range: values go from -2147483648 to 2147483647"));
  }
}

TEST(ReadList, ReadsLongListsWithAnyGap) {
  Random random(1);
  for (const char* gap : {" ", "\n", "\t", ",", ", ", ";", ",\n", "  ,  ", "\u00A0"}) {
    for (int round = 0; round < 20; ++round) {
      const std::vector<std::int32_t> values = ArbitraryList(200, random);
      EXPECT_EQ(ReadList("200\n" + Join(values, gap)), values) << Join(values, gap);
    }
  }
}

TEST(ReadList, FindsMistakesInTheMiddleOfLongLists) {
  const std::string ones = Join(std::vector<std::int32_t>(50, 1), ",");
  for (const char* mistake : {"7x", "-", "1.5", "2147483648", "12345678901", ""}) {
    EXPECT_THAT(ListRefusal(absl::StrCat(ones, ",", mistake, ",", ones)),
                StartsWith("line 1, column 101: "));
  }
  EXPECT_THAT(ListRefusal(ones + ",000," + ones),
              HasSubstr("\"1,000\" could be one number or two"));
}

}  // namespace
}  // namespace ladder
