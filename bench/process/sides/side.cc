#include "bench/process/sides/side.h"

namespace ladder::bench {

std::vector<Sample> SamplesOf(const Point& point) {
  const std::vector<double>& times = point.values.Samples(Metric::kTime);
  const auto by = [&](Metric clock) -> const std::vector<double>& {
    const std::vector<double>& own = point.values.Samples(clock);
    return own.size() == times.size() && point.clock != Clock::kManual ? own : times;
  };
  std::vector<Sample> samples(times.size());
  for (std::size_t i = 0; i < times.size(); ++i)
    samples[i] = {.cpu_ns = by(Metric::kCpuTime)[i], .wall_ns = by(Metric::kWallTime)[i]};
  return samples;
}

}  // namespace ladder::bench
