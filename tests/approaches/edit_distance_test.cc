#include <any>
#include <cstddef>
#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/edit_distance/problem.h"
#include "approaches/edit_distance/tuned_stripes.h"
#include "ladder/lists.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "ladder/two_strings.h"
#include "tests/approaches/affordable.h"

namespace ladder::edit_distance {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kName = "edit-distance";

// The stripes are tried by themselves too, since the tuned rung settles many pairs without them.
void ExpectTunedAgrees(const std::string& one, const std::string& other) {
  test::ExpectSameOnEveryTarget(kName, "bitset", Strings(one, other));
  const Registered& entry = FindProblem(kName);
  const Distance expected =
      test::Solve<EditDistance>(entry, entry.FindApproach("bitset"), {one, other});
  const bool is_shorter = one.size() <= other.size();
  test::OnEveryTarget([&] {
    EXPECT_EQ(DistanceByStripes(is_shorter ? one : other, is_shorter ? other : one), expected)
        << one.size() << " and " << other.size() << " letters";
  });
}

TEST(EditDistance, KnownDistances) {
  test::ExpectAnswer(kName, "horse\nros\n", "3");
  test::ExpectAnswer(kName, R"(word1 = "intention", word2 = "execution")", "5");
  test::ExpectAnswer(kName, "LOVE\nMOVIE\n", "2");
  test::ExpectAnswer(kName, "ab\nba\n", "2");
  test::ExpectAnswer(kName, "\nabc\n", "3");
  test::ExpectAnswer(kName, R"(word1 = "", word2 = "")", "0");
}

TEST(EditDistance, BadInputsNameTheirCause) {
  EXPECT_THAT(test::ReadError(kName, "horse\n"), HasSubstr("the second string is missing"));
  EXPECT_THAT(test::ReadError(kName, "a\nb\nc\n"), HasSubstr("a third string"));
}

TEST(EditDistance, RowsAroundAWordAndAStripe) {
  Random random(1);
  for (const int boundary : {64, 192, 256, 288, 512, 1024, 2048}) {
    for (int rows = boundary - 1; rows <= boundary + 1; ++rows) {
      const std::string_view alphabet = rows % 2 == 0 ? "ACGT" : kLowerCase;
      ExpectTunedAgrees(RandomText(rows, alphabet, random),
                        RandomText(rows + random.Below(3) * 40, alphabet, random));
    }
  }
}

TEST(EditDistance, AlphabetsAroundEachNumberOfBits) {
  Random random(2);
  for (const int letters : {1, 2, 4, 5, 32, 33, 256}) {
    std::string alphabet;
    for (int letter = 0; letter < letters; ++letter) alphabet += static_cast<char>(255 - letter);
    ExpectTunedAgrees(alphabet + RandomText(600, alphabet, random),
                      RandomText(900, alphabet, random));
  }
}

// Edits that come early or late mislead the pace, and a moved piece takes the way far from the
// diagonal.
TEST(EditDistance, BandsThatAreGuessedWrongly) {
  Random random(3);
  for (const std::size_t piece : {30, 300, 1500}) {
    for (const int period : {8, 300}) {
      const std::string text = RandomText(7000, "ACGT", random);
      const std::string copy = EditedCopy(text, text.size(), period, "ACGT", random);
      const std::string noise = RandomText(piece, "ACGT", random);
      ExpectTunedAgrees(text, noise + copy.substr(piece));
      ExpectTunedAgrees(text, copy.substr(0, copy.size() - piece) + noise);
      ExpectTunedAgrees(text, copy.substr(piece) + noise);
      ExpectTunedAgrees(noise + text, copy + noise);
      ExpectTunedAgrees(text, copy.substr(0, 3000) + noise + copy.substr(3000));
    }
  }
}

TEST(EditDistance, SuffixesOfRepetitiveTexts) {
  for (const char* pattern : {"a", "ab", "aab"}) {
    std::string text;
    while (text.size() < 300) text += pattern;
    test::ExpectSameOnEveryTarget(kName, "bottom-up", Strings(text, text.substr(7) + "b" + text),
                                  "rmq");
  }
}

}  // namespace
}  // namespace ladder::edit_distance
