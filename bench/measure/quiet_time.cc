#include "bench/measure/quiet_time.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <utility>

#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

// On a log scale. They were chosen so that about 19 intervals in 20 hold, on a machine that is idle
// or busy; benchmarks/repeat/ tries that.
constexpr double kLeastMargin = 0.02;
constexpr double kShareOfOwnRange = 0.5;
constexpr double kShareOfSlowdown = 1.25;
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

std::vector<double> QuietSamples(const std::vector<double>& sorted, std::size_t count) {
  count = std::min(count, sorted.size());
  const std::size_t quiet = std::max(count, sorted.size() / 6);
  std::vector<double> kept(count);
  for (std::size_t i = 0; i < count; ++i)
    kept[i] = Rounded(sorted[(2 * i + 1) * quiet / (2 * count)]);
  return kept;
}

double LogRatio(const std::vector<double>& sorted, double upper, double lower) {
  return std::log(std::max(1e-3, QuantileOfSorted(sorted, upper)) /
                  std::max(1e-3, QuantileOfSorted(sorted, lower)));
}

}  // namespace

double UsualSlowdown(const std::vector<std::vector<Values>>& cases) {
  std::vector<double> slowdowns;
  for (const std::vector<Values>& launches : cases) {
    if (launches.size() > 1)
      slowdowns.push_back(LogRatio(SortedSamples(launches, Metric::kTime), 0.75, 0.125));
  }
  return slowdowns.empty() ? kSlowdownIfUnknown : Median(slowdowns);
}

void SetQuietTime(const std::vector<Values>& launches, int count, double usual_slowdown,
                  Point& point) {
  for (const Metric metric : {Metric::kTime, Metric::kBuildTime, Metric::kQueryTime,
                              Metric::kCpuTime, Metric::kWallTime, Metric::kReadTime}) {
    if (!point.values.Has(metric)) continue;
    std::vector<double> kept = QuietSamples(SortedSamples(launches, metric), count);
    const bool keeps_one = metric == Metric::kReadTime;
    if (keeps_one && !kept.empty()) kept = {Rounded(Median(kept))};
    if (!kept.empty()) point.values.Set(metric, std::move(kept));
  }
  const std::vector<double> times = SortedSamples(launches, Metric::kTime);
  // The samples of one launch were taken back to back, and may all have met one spell.
  const double may_be_slow =
      usual_slowdown * (launches.size() == 1 ? 1 : kShareOfSlowdown / std::sqrt(times.size()));
  const double margin =
      std::hypot(kLeastMargin, kShareOfOwnRange * LogRatio(times, 0.25, 0), may_be_slow);
  point.interval = {Rounded(point.time() / std::exp(margin)),
                    Rounded(point.time() * std::exp(margin))};
}

}  // namespace ladder::bench
