#include "bench/analyze/noise.h"

#include <algorithm>
#include <vector>

#include "bench/analyze/spread.h"

namespace ladder::bench {
namespace {

constexpr double kWaitingRatio = 1.2;

// Even an idle machine disturbs a few cases.
constexpr double kUsualWideShare = 0.2;
constexpr double kUsualWaitingShare = 0.1;

bool IsWide(const Measurement& measurement) {
  return SpreadOf(measurement.samples).Relative() > kWideSpread;
}

bool WasKeptWaiting(const Measurement& measurement) {
  return measurement.cpu_ns > 0 &&
         SpreadOf(measurement.samples).median > kWaitingRatio * measurement.cpu_ns;
}

std::optional<double> ShareIfAbove(double usual, const std::vector<Measurement>& measurements,
                                   bool (*is_disturbed)(const Measurement&)) {
  if (measurements.empty()) return std::nullopt;
  const double disturbed = std::ranges::count_if(measurements, is_disturbed);
  const double share = disturbed / measurements.size();
  return share > usual ? std::optional(share) : std::nullopt;
}

std::optional<double> LoadIfFull(const Context& context) {
  if (context.load_avg.empty() || context.platform.num_cpus <= 0) return std::nullopt;
  const double load = context.load_avg.front();
  return load >= context.platform.num_cpus ? std::optional(load) : std::nullopt;
}

}  // namespace

Noise NoiseOf(const Results& results) {
  return {.wide_share = ShareIfAbove(kUsualWideShare, results.measurements, IsWide),
          .waiting_share = ShareIfAbove(kUsualWaitingShare, results.measurements, WasKeptWaiting),
          .load = LoadIfFull(results.context),
          .frequency_scaling = results.context.platform.cpu_scaling_enabled};
}

}  // namespace ladder::bench
