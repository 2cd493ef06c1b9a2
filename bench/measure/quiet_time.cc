#include "bench/measure/quiet_time.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

#include "bench/measure/cpu_gauge.h"
#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

// On a log scale. They were chosen so that about 19 intervals in 20 hold, on a machine that is idle
// or busy; benchmarks/repeat/ tries that.
constexpr double kLeastMargin = 0.02;
constexpr double kLuckOfALaunch = 0.045;  // By its layout, which more samples do not average out.
constexpr double kShareOfOwnRange = 0.5;
constexpr double kShareOfSlowdown = 1.25;
constexpr double kShareOfLoad = 0.7;
constexpr double kSlowdownIfUnknown = 0.3;

// Five digits are more than any clock here can vouch for, and keep the results file small.
double Rounded(double ns) {
  ns = std::max(ns, 1e-3);
  const int digits = 4 - static_cast<int>(std::floor(std::log10(ns)));
  const double scale = std::pow(10, std::abs(digits));
  return digits >= 0 ? std::round(ns * scale) / scale : std::round(ns / scale) * scale;
}

std::vector<double> SortedSamples(const std::vector<Values>& launches, Metric metric) {
  std::vector<double> all;
  for (const Values& launch : launches)
    std::ranges::copy(launch.Samples(metric), std::back_inserter(all));
  std::ranges::sort(all);
  return all;
}

std::vector<double> QuietSamples(const std::vector<double>& sorted, std::size_t count,
                                 std::size_t gauged_quiet) {
  count = std::min(count, sorted.size());
  const std::size_t quiet = std::max(count, std::min(sorted.size() / 6, gauged_quiet));
  std::vector<double> kept(count);
  for (std::size_t i = 0; i < count; ++i)
    kept[i] = Rounded(sorted[(2 * i + 1) * quiet / (2 * count)]);
  return kept;
}

double LogRatio(const std::vector<double>& sorted, double upper, double lower) {
  return std::log(std::max(1e-3, QuantileOfSorted(sorted, upper)) /
                  std::max(1e-3, QuantileOfSorted(sorted, lower)));
}

// How much busier than at its best the CPU was in the case's second quietest round, on a log scale.
double LoadAboveQuiet(std::vector<double> loads, const RunNoise& noise) {
  if (noise.quiet_load == 0) return 0;
  std::ranges::sort(loads);
  const double load = loads.size() < 2 ? noise.usual_load : std::min(loads[1], noise.usual_load);
  return std::max(0.0, std::log(load / noise.quiet_load));
}

}  // namespace

RunNoise NoiseOf(const std::vector<SampledCase>& cases) {
  std::vector<double> slowdowns;
  std::vector<double> all_loads;
  for (const auto& [launches, loads] : cases) {
    if (launches.size() > 1)
      slowdowns.push_back(LogRatio(SortedSamples(launches, Metric::kTime), 0.75, 0.125));
    std::ranges::copy_if(loads, std::back_inserter(all_loads),
                         [](double load) { return std::isfinite(load); });
  }
  RunNoise noise = {.slowdown = slowdowns.empty() ? kSlowdownIfUnknown : Median(slowdowns)};
  if (all_loads.empty()) return noise;
  noise.quiet_load = Quantile(all_loads, 0.02);
  noise.usual_load = Quantile(all_loads, 0.75);
  return noise;
}

void SetQuietTime(const SampledCase& sampled, int count, const RunNoise& noise, Point& point) {
  const std::vector<Values>& launches = sampled.launches;
  const auto is_quiet = [&](double load) { return load <= kLikeLoads * noise.quiet_load; };
  const std::size_t gauged_quiet =
      sampled.loads.empty() ? SIZE_MAX : std::ranges::count_if(sampled.loads, is_quiet);
  for (const Metric metric : {Metric::kTime, Metric::kBuildTime, Metric::kQueryTime,
                              Metric::kCpuTime, Metric::kWallTime, Metric::kReadTime}) {
    if (!point.values.Has(metric)) continue;
    std::vector<double> kept = QuietSamples(SortedSamples(launches, metric), count, gauged_quiet);
    const bool keeps_one = metric == Metric::kReadTime;
    if (keeps_one && !kept.empty()) kept = {Rounded(Median(kept))};
    if (!kept.empty()) point.values.Set(metric, std::move(kept));
  }
  const std::vector<double> times = SortedSamples(launches, Metric::kTime);
  // The samples of one launch were taken back to back, and may all have met one spell.
  const double may_be_slow =
      noise.slowdown * (launches.size() == 1 ? 1 : kShareOfSlowdown / std::sqrt(times.size()));
  const double luck = kLuckOfALaunch / std::max<double>(1, launches.size() - 1);
  const double margin =
      std::hypot(std::hypot(kLeastMargin, luck), kShareOfOwnRange * LogRatio(times, 0.25, 0),
                 std::max(may_be_slow, kShareOfLoad * LoadAboveQuiet(sampled.loads, noise)));
  point.interval = {Rounded(point.time() / std::exp(margin)),
                    Rounded(point.time() * std::exp(margin))};
}

}  // namespace ladder::bench
