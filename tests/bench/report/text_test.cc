#include <gmock/gmock.h>

#include "bench/report/printable.h"

namespace ladder::bench {
namespace {

TEST(Printable, KeepsAnyScriptAndFlattensLines) {
  EXPECT_EQ(Printable("µs 日本語 🙂\na\tb"), "µs 日本語 🙂 a b");
}

TEST(Printable, ReplacesControlsAndBadBytes) {
  EXPECT_EQ(Printable("\x1b[2J\u009b\u2028"), "\uFFFD[2J\uFFFD\uFFFD");
  EXPECT_EQ(Printable("\xff-\xe6\x97"), "\uFFFD-\uFFFD\uFFFD");
  EXPECT_EQ(Printable("\xc0\xa2"), "\uFFFD\uFFFD") << "an overlong quote";
  EXPECT_EQ(Printable("\xed\xa0\x80"), "\uFFFD\uFFFD\uFFFD") << "a surrogate";
}

TEST(Elide, CutsWholeCodePointsFromTheMiddle) {
  EXPECT_EQ(Elide("αβγδεζ", 6), "αβγδεζ");
  EXPECT_EQ(Elide("αβγδεζ", 5), "αβ…εζ");
  EXPECT_EQ(Elide("αβγδεζ", 1), "…");
}

TEST(Wrap, SplitsAWordOnlyIfItIsTooLong) {
  EXPECT_THAT(Wrap("a µs cd αβγδεζ e", 4), ::testing::ElementsAre("a µs", "cd", "αβγδ", "εζ e"));
}

}  // namespace
}  // namespace ladder::bench
