#include "bench/report/text/advice.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

// The usual size is 100.
class AdviceTest : public testing::Test, public MadeUpResults {
 protected:
  void Sweep(const std::string& approach, const std::function<double(double)>& ns,
             const Counts& memory = Counts()) {
    for (const std::int64_t size : {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000})
      Measure(approach, size, {ns(size)}, memory);
  }
  std::vector<std::string> Advice() const { return AdviceOn(RacesOf(results).at(0)); }
};

TEST_F(AdviceTest, NoneIsLeanerOnlyIfNoRivalIsKnownOrMayBe) {
  const auto says_so = [&] { return Advice().at(0).ends_with("and none is leaner"); };
  Sweep("quick", [](double n) { return n; }, {.heap_bytes = 1 << 20});
  Sweep("slow", [](double n) { return 9 * n; }, {.heap_bytes = 2 << 20});
  EXPECT_TRUE(says_so());

  // It needs more while it is built, and keeps less.
  for (Point& point : results.series.at(0).points) point.values.Set(Metric::kKept, {1 << 20});
  for (Point& point : results.series.at(1).points) point.values.Set(Metric::kKept, {1 << 10});
  EXPECT_FALSE(says_so());
  for (Point& point : results.series[1].points) point.values.Set(Metric::kKept, {1 << 20});
  EXPECT_TRUE(says_so());

  // It needs nothing, and is too slow to get to the usual size.
  Measure("scan", 10, {1e6});
  EXPECT_FALSE(says_so());
}

TEST_F(AdviceTest, SaysWhatToPickAndWhenToPickAnother) {
  Sweep("square", [](double n) { return 10 * n * n; });
  Sweep("line", [](double n) { return 300 * n; }, {.heap_bytes = 1 << 20});
  Sweep("level", [](double) { return 90'000; }, {.heap_bytes = 2 << 20});
  EXPECT_THAT(
      Advice(),
      testing::ElementsAre(
          "Pick line: the fastest at n = 100, 3.0× as fast as level",
          "Below about n = 30, square is faster",
          "Above about n = 300 pick level: 3.3× as fast at n = 1,000",
          "To save memory pick square, the leanest: 0 B against 1.00 MiB, in 3.3× the time"));
}

TEST_F(AdviceTest, LeavesOutWhatNobodyWouldActOn) {
  Sweep("square", [](double n) { return 2 * n * n; });
  Sweep("line", [](double n) { return 6 * n; }, {.heap_bytes = 1000});
  EXPECT_THAT(Advice(),
              testing::ElementsAre("Pick line: the fastest at n = 100, 33× as fast as square"));
}

TEST_F(AdviceTest, ALeadAtOneSmallerSizeIsNoCrossover) {
  Sweep("slow", [](double n) { return 2000 * n; });
  Sweep("disturbed", [](double n) { return n == 10 || n == 20 ? 3000 * n : 1000 * n; });
  EXPECT_THAT(Advice(), testing::ElementsAre(testing::StartsWith("Pick disturbed")));
}

TEST_F(AdviceTest, UnknownOrStaticMemoryIsNotLean) {
  Sweep("table", [](double n) { return n; }, {.heap_bytes = 1 << 20});
  Sweep("threads", [](double n) { return 2 * n; }, {.stack_bytes = std::nullopt});
  Sweep("static", [](double n) { return 3 * n; }, {.static_bytes = 1 << 20});
  EXPECT_THAT(Advice(),
              testing::ElementsAre("Pick table: the fastest at n = 100, 2.0× as fast as threads"));
}

}  // namespace
}  // namespace ladder::bench
