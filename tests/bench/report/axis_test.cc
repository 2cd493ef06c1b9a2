#include "bench/report/chart/axis.h"

#include <gmock/gmock.h>

namespace ladder::bench {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> Labels(const Axis& axis) {
  std::vector<std::string> labels;
  for (const Tick& tick : axis.ticks()) labels.push_back(tick.label);
  return labels;
}

TEST(Axis, TicksAreRoundAndInUnitsThatPeopleRead) {
  EXPECT_THAT(Labels(Axis::Logarithmic({1, 1e9}, Unit::kNanoseconds, 4)),
              ElementsAre("1 ns", "1 µs", "1 ms", "1 s"));
  EXPECT_THAT(Labels(Axis::Logarithmic({20, 3e6}, Unit::kBytes, 4)),
              ElementsAre("32 B", "1 KiB", "32 KiB", "1 MiB"));
  EXPECT_THAT(Labels(Axis::Logarithmic({600, 4000}, Unit::kCount, 8)),
              ElementsAre("500", "1k", "2k", "5k"));
  EXPECT_THAT(Labels(Axis::Linear({3, 34}, 5)), ElementsAre("0", "10", "20", "30"));
}

TEST(Axis, EqualRatiosAreEquallyFarApart) {
  const Axis axis = Axis::Logarithmic({1, 10'000}, Unit::kCount, 8);
  EXPECT_DOUBLE_EQ(axis.Position(1), 0);
  EXPECT_DOUBLE_EQ(axis.Position(100), 0.5);
  EXPECT_DOUBLE_EQ(axis.Position(10'000), 1);
}

TEST(Axis, ZeroIsSetApartFromTheScale) {
  const Axis axis = Axis::Logarithmic({0, 8, 16}, Unit::kBytes, 8);
  EXPECT_THAT(Labels(axis), ElementsAre("0", "8 B", "16 B"));
  EXPECT_LT(axis.Position(0), axis.zero_strip());
  EXPECT_GT(axis.Position(8), axis.zero_strip());
  EXPECT_THAT(Labels(Axis::Logarithmic({0, 0}, Unit::kBytes, 8)), ElementsAre("0"));
}

TEST(Axis, HoldsOneValueOrAbsurdOnes) {
  EXPECT_THAT(Labels(Axis::Logarithmic({64}, Unit::kBytes, 8)), ElementsAre("64 B", "128 B"));
  const Axis axis = Axis::Logarithmic({1e-300, 1e300}, Unit::kNanoseconds, 8);
  EXPECT_DOUBLE_EQ(axis.Position(1e-300), 0);
  EXPECT_DOUBLE_EQ(axis.Position(1e300), 1);
}

}  // namespace
}  // namespace ladder::bench
