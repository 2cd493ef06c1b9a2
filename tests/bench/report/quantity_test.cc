#include "bench/report/chart/quantity.h"

#include <gtest/gtest.h>

namespace ladder::bench {
namespace {

double TimePerItem(std::int64_t size, std::int64_t items) {
  const Point measurement = {.at = {size}, .values = {{Metric::kTime, 1000}}, .items = items};
  return Quantity{Metric::kTime, Per::kItem}.Of(measurement).value().median;
}

TEST(TimePerItem, CountsEveryCellOfABoard) { EXPECT_DOUBLE_EQ(TimePerItem(10, 100), 10); }

TEST(TimePerItem, TakesAnInputOfOneNumberForNItems) { EXPECT_DOUBLE_EQ(TimePerItem(10, 1), 100); }

}  // namespace
}  // namespace ladder::bench
