#include <gmock/gmock.h>

#include "bench/support/errors.h"
#include "bench/support/quantile.h"
#include "bench/support/quantities.h"
#include "bench/support/quoting.h"
#include "bench/support/size_grid.h"
#include "bench/support/units.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;

TEST(QuantitiesTest, ReadAsTyped) {
  EXPECT_EQ(ParseSize("1e6"), 1'000'000);
  EXPECT_EQ(ParseSize("1.1k"), 1100);
  EXPECT_EQ(ParseSize("1_000"), 1000);
  EXPECT_EQ(ParseSize("1e18"), 1'000'000'000'000'000'000);
  EXPECT_EQ(ParseSize("999999999999999999"), 999'999'999'999'999'999);
  EXPECT_EQ(ParseSeconds("2m"), 120);
  EXPECT_EQ(ParseSeconds("250 ms"), 0.25);
  EXPECT_EQ(ParseBytes("512MiB"), 512 << 20);
  EXPECT_EQ(ParseBytes("2kB"), 2000);
  for (const char* text : {"", "0", "-3", "1.5", "nan", "inf", "1e99", "10x"})
    EXPECT_THROW(ParseSize(text), UsageError) << text;
}

TEST(UnitsTest, RoundingMovesToTheNextUnit) {
  EXPECT_EQ(FormatNanoseconds(4.2), "4.20 ns");
  EXPECT_EQ(FormatNanoseconds(999.7), "1.00 µs");
  EXPECT_EQ(FormatSeconds(99.99e-3), "100 ms");
  EXPECT_EQ(FormatBytes(96), "96 B");
  EXPECT_EQ(FormatBytes(1536), "1.50 KiB");
  EXPECT_EQ(FormatCount(-123'456), "-123,456");
}

TEST(QuantileTest, Interpolates) {
  EXPECT_EQ(Median({4, 1, 3, 2}), 2.5);
  EXPECT_EQ(Quantile({5, 1, 2, 3, 4}, 0.25), 2);
  EXPECT_EQ(Quantile({7}, 1), 7);
}

TEST(QuotingTest, TextComesThroughAShellUnchanged) {
  for (const std::string text : {"-1 2\n", "it's $(date) `x` 100% \\n \"q\"", ""}) {
    EXPECT_EQ(Execute("sh", {"-c", PrintCommand(text)}).out, text);
    EXPECT_EQ(Execute("sh", {"-c", "printf %s " + ShellWord(text)}).out, text);
  }
}

TEST(QuotingTest, OneLineCutsBetweenCharacters) {
  EXPECT_EQ(OneLine("a\nb\033\n", 20), "a / b?");
  EXPECT_EQ(OneLine("a\n\nb", 20), "a / b");
  EXPECT_EQ(OneLine("ééé", 3), "éé…");
}

TEST(SizeGridTest, StepsSuitTheGrowth) {
  EXPECT_EQ(SizeGrid({}, Density::kDecades, 1'000'000'000'000'000'000).size(), 18);
  EXPECT_THAT(SizeGrid({.power = 2}, Density::kFull, 100), ElementsAre(1, 2, 5, 10, 20, 50, 100));
  EXPECT_THAT(SizeGrid({.base = 1.2}, Density::kFull, 20), ElementsAre(5, 10, 15, 20));
}

}  // namespace

}  // namespace ladder::bench
