#include "bench/report/chart/label_layout.h"

#include <cmath>
#include <cstddef>

#include <gmock/gmock.h>

#include "ladder/random.h"

namespace ladder::bench {
namespace {

using ::testing::ElementsAre;

TEST(SpreadLabels, MovesOnlyThoseThatCollide) {
  EXPECT_THAT(SpreadLabels({90, 50, 50, 10}, 10, 0, 100), ElementsAre(90, 45, 55, 10));
}

TEST(SpreadLabels, ShrinksTheGapsRatherThanClip) {
  EXPECT_THAT(SpreadLabels({0, 0, 0}, 10, 0, 8), ElementsAre(0, 4, 8));
}

TEST(SpreadLabels, NeverOverlapsOrClips) {
  constexpr double kRounding = 1e-9;
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<double> wanted(1 + trial % 11);
    for (double& wish : wanted) wish = 20.0 * random.Below(13) - 20;
    const std::vector<double> places = SpreadLabels(wanted, 15, 0, 200);
    for (std::size_t i = 0; i < places.size(); ++i) {
      ASSERT_GE(places[i], 0);
      ASSERT_LE(places[i], 200 + kRounding);
      for (std::size_t j = 0; j < i; ++j) {
        ASSERT_GE(std::abs(places[i] - places[j]), 15 - kRounding);
        ASSERT_EQ(places[j] < places[i], wanted[j] <= wanted[i]) << "leaders cross";
      }
    }
  }
}

TEST(ScatterLabels, KeepsLabelsOfOneSpotApartAndInBounds) {
  const Box bounds = {0, 0, 200, 100};
  const std::vector<Box> boxes =
      ScatterLabels(std::vector<LabelWish>(3, {{190, 50}, 80, 50}), {}, 16, bounds);
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    EXPECT_LE(boxes[i].Right(), bounds.Right());
    EXPECT_LT(std::abs(boxes[i].Up(0.5) - 50), 20);
    for (std::size_t j = 0; j < i; ++j) EXPECT_GE(std::abs(boxes[i].top - boxes[j].top), 16);
  }
}

}  // namespace
}  // namespace ladder::bench
