#include "bench/analyze/race/noise.h"

#include <algorithm>

#include "bench/analyze/race/spread.h"
#include "bench/results/metric.h"
#include "bench/results/series.h"

namespace ladder::bench {
namespace {

constexpr double kWaitingRatio = 1.2;

// Even an idle machine disturbs a few cases.
constexpr double kUsualWideShare = 0.2;
constexpr double kUsualWaitingShare = 0.1;

bool IsWide(const Point& point) {
  return point.values.Has(Metric::kTime) &&
         TimeSpread(point).Relative() > (point.interval ? 2 : 1) * kUncertainty;
}

bool WasKeptWaiting(const Point& point) {
  const double cpu = point.values.Of(Metric::kCpuTime).value_or(0);
  return cpu > 0 && !point.clock && !point.values.Has(Metric::kWallTime) &&
         point.values.Of(Metric::kTime) > kWaitingRatio * cpu;
}

std::optional<double> ShareIfAbove(double usual, const Results& results,
                                   bool (*is_disturbed)(const Point&)) {
  double disturbed = 0;
  for (const Series& series : results.series)
    disturbed += std::ranges::count_if(series.points, is_disturbed);
  if (disturbed <= usual * results.CountPoints()) return std::nullopt;
  return disturbed / results.CountPoints();
}

std::optional<double> LoadIfFull(const Context& context) {
  if (context.load_avg.empty() || context.platform.num_cpus <= 0) return std::nullopt;
  const double load = context.load_avg.front();
  return load >= context.platform.num_cpus ? std::optional(load) : std::nullopt;
}

}  // namespace

Noise NoiseOf(const Results& results) {
  return {.wide_share = ShareIfAbove(kUsualWideShare, results, IsWide),
          .waiting_share = ShareIfAbove(kUsualWaitingShare, results, WasKeptWaiting),
          .load = LoadIfFull(results.context),
          .frequency_scaling = results.context.platform.cpu_scaling_enabled};
}

}  // namespace ladder::bench
