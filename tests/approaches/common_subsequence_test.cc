#include <algorithm>
#include <any>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/common_subsequence/problem.h"
#include "approaches/common_subsequence/tuned_rows.h"
#include "ladder/lists.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "ladder/text.h"
#include "tests/approaches/affordable.h"

namespace ladder::common_subsequence {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view kName = "common-subsequence";

const AnyProblem& TheProblem() { return *FindProblem(kName).problem; }

Strings Read(const std::string& text) {
  return std::any_cast<Strings>(TheProblem().Read(DecodeText(text))[0]);
}

Strings Generate(std::size_t shape, std::int64_t n, std::int64_t m, Random& random) {
  const std::vector<std::int64_t> sizes = {n, m};
  return std::any_cast<Strings>(TheProblem().GenerateAt(shape, sizes, random));
}

Length LongestBy(std::string_view approach, const Strings& strings) {
  const Registered& entry = FindProblem(kName);
  return test::Solve<CommonSubsequence>(entry, entry.FindApproach(approach), strings);
}

// Of every approach, but for `naive` if the strings are long.
void ExpectLongest(const Strings& strings, Length expected) {
  for (const AnyApproach& approach : FindProblem(kName).approaches) {
    if (approach.name == "naive" && strings.first.size() + strings.second.size() > 22) continue;
    EXPECT_EQ(LongestBy(approach.name, strings), expected)
        << approach.name << " on " << TheProblem().Write(strings);
  }
}

// Calls `check(first, second, longest)` for each of many pairs, of up to three words.
template <class Check>
void ForShortStrings(Check check) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const std::int64_t size = random.Between(1, trial % 2 == 0 ? 9 : 150);
    const auto strings = std::any_cast<Strings>(TheProblem().Arbitrary(size, random));
    check(strings.first, strings.second, LongestBy("bottom-up", strings));
  }
}

// The rows of bits are also tried by themselves, since the short cuts keep many inputs from them.
void ExpectTunedAgrees(const Strings& strings) {
  const Length expected = LongestBy("bitset", strings);
  SCOPED_TRACE(testing::Message() << strings.first.size() << " by " << strings.second.size() << ": "
                                  << strings.first.substr(0, 100));
  test::OnEveryTarget([&] {
    EXPECT_EQ(LongestBy("tuned", strings), expected);
    EXPECT_EQ(LongestByRows(strings.first, strings.second), expected);
  });
}

std::string EveryByte() {
  std::string bytes(kLetters, 0);
  std::iota(bytes.begin(), bytes.end(), 0);
  return bytes;
}

TEST(CommonSubsequence, Examples) {
  ExpectLongest({"abcde", "ace"}, 3);
  ExpectLongest({"abc", "abc"}, 3);
  ExpectLongest({"abc", "def"}, 0);
  ExpectLongest({"xab", "abx"}, 2);  // Pairing the first match gives 1.
}

TEST(CommonSubsequence, EmptyStrings) {
  ExpectLongest({"", ""}, 0);
  ExpectLongest({"abc", ""}, 0);
  ExpectLongest({"", "abc"}, 0);
}

TEST(CommonSubsequence, ALetterIsPairedOnlyOnce) {
  ExpectLongest({"a", "baaab"}, 1);
  ExpectLongest({"baaab", "a"}, 1);
}

// The step at the b has to be taken away by a carry from the a, some whole words before it.
TEST(CommonSubsequence, ACarryCrossesWords) {
  for (const int gap : {61, 62, 63, 64, 126, 127, 128, 400})
    ExpectLongest({"ba", 'a' + std::string(gap, '-') + 'b'}, 1);
}

TEST(CommonSubsequence, EveryByteIsALetter) {
  ExpectLongest({"caf\u00E9", "\u00E9t\u00E9"}, 2);
  ExpectLongest({"\u00E9", "C)"}, 0);  // The same bytes, but for their top bits.
  const std::string bytes = EveryByte();
  ExpectLongest({bytes, bytes.substr(100) + bytes.substr(0, 100)}, 156);
}

TEST(CommonSubsequence, SwappingOrReversingTheStringsChangesNothing) {
  ForShortStrings([](const std::string& first, const std::string& second, Length longest) {
    ExpectLongest({second, first}, longest);
    ExpectLongest({{first.rbegin(), first.rend()}, {second.rbegin(), second.rend()}}, longest);
  });
}

TEST(CommonSubsequence, EqualEndsAddTheirLengthAndStrangeLettersNothing) {
  ForShortStrings([](const std::string& first, const std::string& second, Length longest) {
    ExpectLongest({'a' + first + 'b', 'a' + second + 'b'}, longest + 2);
    ExpectLongest({'<' + first, second + '>'}, longest);
  });
}

TEST(CommonSubsequence, ShapesHaveBothSizes) {
  Random random(2);
  for (std::size_t shape = 0; shape < TheProblem().facts().shapes.size(); ++shape) {
    for (const std::int64_t n : {1, 2, 64, 1000}) {
      for (const std::int64_t m : {1, 3, 64, 1000})
        EXPECT_THAT(TheProblem().Sizes(Generate(shape, n, m, random)), ElementsAre(n, m));
    }
  }
}

TEST(CommonSubsequence, ReadsTwoLinesAsTheyAre) {
  EXPECT_EQ(Read("abcde\nace\n"), Strings("abcde", "ace"));
  EXPECT_EQ(Read("abcde\r\nace"), Strings("abcde", "ace"));
  EXPECT_EQ(Read(" a, b\nx = 1 \n\n"), Strings(" a, b", "x = 1 "));
  EXPECT_EQ(Read("\"Go,\" I said.\nNo.\n"), Strings("\"Go,\" I said.", "No."));
  EXPECT_EQ(Read("\nabc\n"), Strings("", "abc"));
  EXPECT_EQ(Read("abc\n\n"), Strings("abc", ""));
  EXPECT_EQ(Read("\n\n"), Strings("", ""));
}

TEST(CommonSubsequence, ReadsPastedForms) {
  for (const char* text : {R"(text1 = "abcde", text2 = "ace")", "\"abcde\"\n\"ace\"\n",
                           "Example 1:\n\nInput: text1 = \"abcde\", text2 = \"ace\" \nOutput: 3\n",
                           "a = \u201Cabcde\u201D, b = \u201Cace\u201D"})
    EXPECT_EQ(Read(text), Strings("abcde", "ace")) << text;
}

TEST(CommonSubsequence, AwkwardStringsReadBack) {
  const std::vector<std::string> awkward = {
      "",       " ",  "\"",        "\"a\"", "a\nb",          "a\r", "\\n",
      "x = \"", "x:", "Output: 3", "`'\t",  "\u201Ca\u201D", "[1]", "a"};
  for (const std::string& first : awkward) {
    for (const std::string& second : awkward)
      EXPECT_EQ(Read(TheProblem().Write(Strings(first, second))), Strings(first, second));
  }
}

TEST(CommonSubsequence, ShrinkingKeepsCharactersWhole) {
  const std::vector<std::any> simpler = TheProblem().Shrink(Strings("a\u00E9\u20ACb", "\u00F1"));
  ASSERT_FALSE(simpler.empty());
  for (const std::any& each : simpler)
    EXPECT_EQ(Read(TheProblem().Write(each)), std::any_cast<Strings>(each));
}

TEST(CommonSubsequence, SaysWhatIsWrongWithAnInput) {
  const auto error = [](std::string_view text) { return test::ReadError(kName, text); };
  EXPECT_EQ(error(""), "no input");
  EXPECT_THAT(error("abcde ace\n"), HasSubstr("the second string is missing"));
  EXPECT_THAT(error("5 3\nabcde\nace\n"), HasSubstr("line 3, column 1: this is a third string"));
  EXPECT_THAT(error(R"(text1 = "abcde")"), HasSubstr("a string is missing"));
  EXPECT_THAT(error(R"(text1 = "abcde", text2 = "ace)"), HasSubstr("this quote is never closed"));
}

TEST(Tuned, StringsOfEveryShape) {
  Random random(3);
  for (std::size_t shape = 0; shape < TheProblem().facts().shapes.size(); ++shape) {
    for (const std::int64_t n : {1, 70, 600, 4000}) {
      for (const std::int64_t m : {1, 70, 600, 3990, 4000})
        ExpectTunedAgrees(Generate(shape, n, m, random));
    }
  }
}

TEST(Tuned, StringsAroundEveryNumberOfWords) {
  Random random(4);
  for (int words = 1; words <= 50; ++words) {
    for (int size = 63 * words - 1; size <= 63 * words + 1; ++size) {
      const std::string alphabet = size % 2 == 0 ? "ab" : EveryByte();
      ExpectTunedAgrees({RandomText(500, alphabet, random), RandomText(size, alphabet, random)});
    }
  }
}

// Long runs of one letter make carries cross words, segments and the end of the row.
TEST(Tuned, StringsWhoseCarriesGoFar) {
  Random random(5);
  for (int trial = 0; trial < 150; ++trial) {
    std::string runs;
    for (const char letter : RandomText(random.Between(2, 12), "abcdefgh", random))
      runs.append(random.Between(1, 1 << random.Between(0, 11)), letter);
    ExpectTunedAgrees({RandomText(random.Between(1, 300), "abcdefghi", random), runs});
  }
}

// From a few edits to more than the search can afford; spread out, or bunched at either end.
TEST(Tuned, StringsThatAreSomeEditsApart) {
  Random random(6);
  for (int trial = 0; trial < 240; ++trial) {
    const std::string_view alphabet = trial % 2 == 0 ? "ab" : "abcdefghijklmnop";
    const std::string first = RandomText(random.Between(400, 1500), alphabet, random);
    std::string second = first;
    for (int edits = trial / 2; edits >= 0; --edits) {
      const std::size_t place = random.Below(trial % 3 == 0 ? second.size() : 60);
      second.replace(trial % 3 == 1 ? place : second.size() - 1 - place, random.Below(2),
                     RandomText(random.Between(0, 1), alphabet, random));
    }
    ExpectTunedAgrees({'<' + first + '>', trial % 5 == 0 ? second : '[' + second + ']'});
  }
}

}  // namespace
}  // namespace ladder::common_subsequence
