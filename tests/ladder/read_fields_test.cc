#include <string>

#include <gmock/gmock.h>

#include "ladder/read.h"
#include "tests/ladder/refusal.h"

namespace ladder {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::vector<Field> kFields = {
    {.name = "width", .aliases = {"boxWidth"}, .min = 1, .max = 5'000'000},
    {.name = "depth", .min = -5'000, .max = 5'000},
};

std::string FieldRefusal(std::string_view text) {
  return RefusalOf([&] { ReadFields(text, kFields); });
}

TEST(ReadFields, TakesEveryFormOfOneInput) {
  for (const char* text : {
           "2000 -7",
           "2000\n\n-7\n",
           "2000,-7",
           "2e3;\u22127",
           "2_000\t-7",
           "2,000 -7",
           "2,000,-7",
           "2\u202F000 -7",
           "[2000, -7]",
           "box.volume(2000, -7);",
           "volume(2000, depth=-7)",
           "a = 2000, b = -7",
           "DEPTH=-7 Width=2000",
           "depth -7 width 2000",
           "int depth = -7;\nint box_width = 2,000;",
           R"({"depth": -7, "boxWidth": 2000})",
           "Depth,Box width\n-7,2000",
           "depth width\n-7 2000",
           "Sample input\n2000 -7",
           "Example 1:\nInput: depth = -7, width = 2000\nOutput: 3",
       }) {
    ASSERT_EQ(FieldRefusal(text), "accepted") << text;
    EXPECT_THAT(ReadFields(text, kFields), ElementsAre(2000, -7)) << text;
  }
}

TEST(ReadFields, JoinsThousandsOnlyWhenThereAreTooManyNumbers) {
  EXPECT_THAT(ReadFields("12,500", kFields), ElementsAre(12, 500));
  EXPECT_THAT(ReadFields("12,500,3", kFields), ElementsAre(12'500, 3));
  EXPECT_THAT(ReadFields("1,234,567 -1,200", kFields), ElementsAre(1'234'567, -1'200));
  EXPECT_THAT(FieldRefusal("1,200,300"), HasSubstr("\"1,200\" could be one number or two"));
  EXPECT_THAT(FieldRefusal("1,000"), HasSubstr("depth is missing"));
}

TEST(ReadFields, GivesTheCauseAndThePlace) {
  EXPECT_EQ(FieldRefusal("5\n"), "line 1, column 2: depth is missing; the input is: width depth");
  EXPECT_THAT(FieldRefusal("depth = 5"), HasSubstr("width is missing"));
  EXPECT_THAT(FieldRefusal("5 6\n7"), HasSubstr("line 2, column 1: \"7\" is one number too many"));
  EXPECT_THAT(FieldRefusal("depth=5 depth=6"), HasSubstr("column 15: depth is given twice"));
  EXPECT_THAT(FieldRefusal("depth=5, 6"), HasSubstr("depth is given twice"));
  EXPECT_EQ(FieldRefusal("0 1"), "line 1, column 1: width must be at least 1, not \"0\"");
  EXPECT_EQ(FieldRefusal("1 1e30"), "line 1, column 3: depth must be at most 5000, not \"1e30\"");
  EXPECT_EQ(FieldRefusal("1 2.5"), "line 1, column 3: \"2.5\" is not a whole number");
  EXPECT_EQ(FieldRefusal("1,,2"), "line 1, column 3: a number is missing before this separator");
  EXPECT_EQ(FieldRefusal("f(1, 2"), "line 1, column 2: \"(\" is never closed");
  EXPECT_EQ(FieldRefusal("\n"), "no input");
}

TEST(ReadFields, TakesThe64BitRange) {
  const std::vector<Field> fields = {{.name = "n", .min = INT64_MIN, .max = INT64_MAX}};
  EXPECT_THAT(ReadFields("9,223,372,036,854,775,807", fields), ElementsAre(INT64_MAX));
  EXPECT_THAT(ReadFields("-9223372036854775808", fields), ElementsAre(INT64_MIN));
  EXPECT_THROW(ReadFields("9223372036854775808", fields), InputError);
}

TEST(ReadFieldsIn, ReadsAPartAndGivesPlacesInTheWhole) {
  const std::string_view text = "3 4\n5 x\n";
  EXPECT_THAT(ReadFieldsIn(text, text.substr(0, 3), kFields), ElementsAre(3, 4));
  EXPECT_EQ(RefusalOf([&] { ReadFieldsIn(text, text.substr(4), kFields); }),
            "line 2, column 3: \"x\" is not a whole number");
}

}  // namespace
}  // namespace ladder
