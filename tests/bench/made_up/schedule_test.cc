// The scheduler, on a made-up clock.

#include "bench/measure/schedule.h"

#include <algorithm>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "tests/bench/made_up/machine.h"

namespace ladder::bench {
namespace {

TEST(Schedule, TheLeastPlaceGoesFirstAndWhatCannotEndInTimeIsLeftOut) {
  Machine machine(1, /*jitter=*/0);
  std::string order;
  const auto task = [&](char name, double seconds) {
    const auto bid = [&, name, seconds] {
      return Bid{std::ranges::count(order, name) * seconds, seconds};
    };
    return Task{bid, [&, name, seconds] {
                  order += name;
                  machine.Work(seconds);
                }};
  };
  ShareOut({task('a', 1), task('b', 3), task('c', 20)}, Deadline(12.5));
  EXPECT_EQ(order, "abaaabaa");
}

TEST(Schedule, StepsThatAreOverdueWaitUntilTheEnd) {
  Machine machine(1, /*jitter=*/0);
  std::vector<int> taken;
  std::vector<DueStep> steps;
  for (int i = 1; i <= 10; ++i) {
    steps.push_back({i / 10.0, [&, i] {
                       taken.push_back(i);
                       machine.Work(i == 1 ? 4.5 : 0.6);
                     }});
  }
  SpreadOut(steps, Deadline(9.9));
  EXPECT_THAT(taken, testing::ElementsAre(1, 5, 6, 7, 8, 9, 10, 2, 3, 4));
}

}  // namespace

}  // namespace ladder::bench
