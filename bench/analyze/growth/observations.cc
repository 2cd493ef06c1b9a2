#include "bench/analyze/growth/observations.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include <boost/math/statistics/linear_regression.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>

#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostSizes = 40;
constexpr double kFewestTicks = 8;
constexpr double kStackAlignment = 16;

// A coarse clock shows itself by times that are all multiples of the least, with zeros, equal
// times or more multiples than chance would give.
std::optional<double> TickOf(const std::vector<Observation>& times) {
  double tick = HUGE_VAL;
  for (const Observation& time : times) tick = time.value > 0 ? std::min(tick, time.value) : tick;
  if (std::ranges::all_of(times, [&](const Observation& time) { return time.value == tick; }))
    return std::nullopt;
  const auto are_multiples = [&](double most_ticks) {
    return std::ranges::all_of(times, [&](const Observation& time) {
      return time.value >= most_ticks * tick ||
             std::abs(std::remainder(time.value / tick, 1)) < 0.02;
    });
  };
  const auto lowest =
      std::ranges::count_if(times, [&](const Observation& time) { return time.value <= tick; });
  return are_multiples(lowest > 1 ? kFewestTicks : HUGE_VAL) ? std::optional(tick) : std::nullopt;
}

}  // namespace

std::vector<Observation> BySize(std::vector<Observation> observations) {
  std::map<double, std::vector<double>> values;
  for (const auto& [size, value] : observations) {
    if (size >= 1) values[size].push_back(value);
  }
  observations.clear();
  for (const auto& [size, repeats] : values) observations.push_back({size, Median(repeats)});
  if (observations.size() <= kMostSizes) return observations;

  // Values rise with size, so the median of a bin belongs to about its median size.
  const double width = std::log(observations.back().size / observations.front().size) / kMostSizes;
  std::map<long, std::pair<std::vector<double>, std::vector<double>>> bins;
  for (const auto& [size, value] : observations) {
    auto& [sizes, in_bin] = bins[std::lround(std::log(size / observations.front().size) / width)];
    sizes.push_back(size);
    in_bin.push_back(value);
  }
  observations.clear();
  for (auto& [number, bin] : bins) {
    std::ranges::sort(bin.second);
    const std::size_t middle = bin.first.size() / 2;
    observations.push_back({bin.first[middle], bin.second[middle]});
  }
  return observations;
}

Curve CurveOf(const Trend& trend) {
  Curve curve = {BySize(trend.observations), UnitOf(trend.metric) == Unit::kNanoseconds};
  if (curve.is_time) curve.tick = TickOf(curve.points).value_or(0);
  if (trend.metric == Metric::kStack) curve.tick = kStackAlignment;
  return curve;
}

std::vector<Observation> AboveStartup(const std::vector<Observation>& points) {
  constexpr double kWellAbove = 1.5;
  const double least = std::ranges::min(points, {}, &Observation::value).value;
  std::vector<Observation> above;
  for (auto point = points.rbegin(); point != points.rend() && point->value > kWellAbove * least;
       ++point)
    above.insert(above.begin(), {point->size, point->value - least});
  return above;
}

Slope SlopeOf(const std::vector<double>& xs, const std::vector<double>& ys) {
  const auto [start, slope] = boost::math::statistics::simple_ordinary_least_squares(xs, ys);
  double squares = 0;
  for (std::size_t i = 0; i < xs.size(); ++i) squares += std::pow(ys[i] - start - slope * xs[i], 2);
  return {slope, std::sqrt(squares / (xs.size() - 2) /
                           (xs.size() * boost::math::statistics::variance(xs)))};
}

}  // namespace ladder::bench
