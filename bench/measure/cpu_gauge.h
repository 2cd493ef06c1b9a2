// Finds out which CPU is quiet just now.
//
// A virtual CPU shares its core with a stranger's, and much code runs a third slower while that one
// works. Each CPU has its own spells, and the kernel knows nothing of them. A short loop that keeps
// the whole core busy feels them at once.

#ifndef BENCH_MEASURE_CPU_GAUGE_H_
#define BENCH_MEASURE_CPU_GAUGE_H_

#include <cstddef>
#include <utility>
#include <vector>

#include "bench/support/clock.h"

namespace ladder::bench {

struct CpuLoad {
  int cpu = 0;
  double load = 1;  // The time of the loop; infinite if another process has the CPU.
};

// Loads within this ratio are the same state of the machine.
inline constexpr double kLikeLoads = 1.1;

class CpuGauge {
 public:
  explicit CpuGauge(std::vector<int> cpus) : cpus_(std::move(cpus)) {}

  // The CPU of last time, unless that is loaded and the next in turn is less so.
  CpuLoad operator()();

 private:
  std::vector<int> cpus_;
  std::size_t chosen_ = 0;
  std::size_t tried_ = 0;
  double least_load_ = kForever;
  double pause_ = 0;  // Between tries of another CPU, in seconds.
  Deadline next_try_{0};
};

}  // namespace ladder::bench

#endif  // BENCH_MEASURE_CPU_GAUGE_H_
