#include "bench/support/privacy.h"

#include <gmock/gmock.h>

#include "bench/support/words.h"

namespace ladder::bench {
namespace {

TEST(Privacy, FlagsKeepAllButPathsAndTheValuesOfMacros) {
  EXPECT_EQ(PublicFlags("-O3 -DNDEBUG -DN=100 -march=native"),
            "-O3 -DNDEBUG -DN=100 -march=native");
  EXPECT_THAT(PublicFlags("-DKEY='a b' -D KEY=abc -I/home/a -Iup/b -isystem /c --sysroot=/d"),
              testing::MatchesRegex(
                  "-DKEY=#.{8} -D KEY=#.{8} -I#.{8} -I#.{8} -isystem #.{8} --sysroot=#.{8}"));
  EXPECT_NE(PublicFlags("-DKEY=a"), PublicFlags("-DKEY=b"));
}

TEST(Privacy, APathKeepsItsLastPartAndAUrlItsHost) {
  EXPECT_EQ(WithoutFolders(R"(File "/home/a/gen.py", line 1 / a/b: x=/tmp/y)"),
            R"(File "gen.py", line 1 / a/b: x=y)");
  EXPECT_EQ(WithoutCredentials("clone of 'https://me:p@ss@example.invalid/a@b' failed"),
            "clone of 'https://example.invalid/a@b' failed");
  EXPECT_EQ(WithoutCredentials("ssh://git@example.invalid/a"), "ssh://git@example.invalid/a");
}

TEST(Answers, DecimalsOfEqualValueAgree) {
  for (const auto& [one, other] : {std::pair("138.000000000", "138.0"),
                                   {"138", "1.38e2"},
                                   {"1e-05", "0.000010"},
                                   {"-0.0", "0"},
                                   {".5 5.", "0.50\n5"},
                                   {"1E+3", "1000"}})
    EXPECT_EQ(HashOfAnswer(one), HashOfAnswer(other)) << one;
  for (const auto& [one, other] : {std::pair("007", "7"),
                                   {"007.0", "7"},
                                   {"100", "1"},
                                   {"0.1", "0.10000000000000001"},
                                   {"1.2.0", "1.2"},
                                   {"-1.0", "1"},
                                   {".", "0"},
                                   {"yes", "Yes"},
                                   {"0e12", "0e34"}})
    EXPECT_NE(HashOfAnswer(one), HashOfAnswer(other)) << one;
}

TEST(Answers, AToleranceServesTheRest) {
  EXPECT_TRUE(AnswersAreNear("mean 333.333333333", "mean 333.33333333333337", 1e-9));
  EXPECT_FALSE(AnswersAreNear("333.3", "333.4", 1e-9));
  EXPECT_FALSE(AnswersAreNear("007", "7", 0.1));
  EXPECT_FALSE(AnswersAreNear("1 2", "1", 0.1));
}

}  // namespace
}  // namespace ladder::bench
