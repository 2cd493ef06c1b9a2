// The one scheduler. A job says what each of its tasks would do next, and this shares out a budget.

#ifndef BENCH_MEASURE_SCHEDULE_H_
#define BENCH_MEASURE_SCHEDULE_H_

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <vector>

#include "bench/support/clock.h"

namespace ladder::bench {

struct Bid {
  double place = 0;    // The least goes first.
  double seconds = 0;  // That the step is likely to take.
};

struct Task {
  // Empty once there is nothing left to do. A step always follows its own bid at once.
  std::function<std::optional<Bid>()> bid;
  std::function<void()> step;
};

// Takes steps in the order of their places, and of equals the earlier task's. A task whose step
// would not end before the deadline takes no further part.
void ShareOut(const std::vector<Task>& tasks, const Deadline& deadline);

// What costs 16 times the usual is done an eighth as often. Equal counts would leave the cheap
// nothing, and equal times the dear.
inline double Rarity(double times_the_usual) {
  return std::pow(std::max(1.0, times_the_usual), 0.75);
}

struct DueStep {
  double due = 0;  // The share of the time by which it should be done.
  std::function<void()> step;
};

// Takes each step once, in order. Those that are overdue wait until the end, so that any budget
// reaches every part of the list.
void SpreadOut(const std::vector<DueStep>& steps, const Deadline& deadline);

}  // namespace ladder::bench

#endif  // BENCH_MEASURE_SCHEDULE_H_
