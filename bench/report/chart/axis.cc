#include "bench/report/chart/axis.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>

#include <absl/strings/str_format.h>

namespace ladder::bench {
namespace {

constexpr double kZeroStrip = 0.09;
constexpr double kGapAfterZeroStrip = 0.07;

// Nothing measurable lies outside, and the bounds keep the searches for round values short.
constexpr double kSmallest = 1e-15;
constexpr double kLargest = 1e19;

// The round values in rising order, with 1 at rank 0: powers of two for bytes, else 1, 2, 5, 10...
double RoundValue(int rank, Unit unit) {
  if (unit == Unit::kBytes) return std::exp2(rank);
  static constexpr std::array<double, 3> kDigits = {1, 2, 5};
  const int decade = static_cast<int>(std::floor(rank / 3.0));
  return kDigits[rank - 3 * decade] * std::pow(10, decade);
}

int RankAtLeast(double value, Unit unit) {
  int rank = 0;
  while (RoundValue(rank, unit) >= value) --rank;
  while (RoundValue(rank, unit) < value) ++rank;
  return rank;
}

int RankAtMost(double value, Unit unit) {
  const int rank = RankAtLeast(value, unit);
  return RoundValue(rank, unit) > value ? rank - 1 : rank;
}

// The ranks from `low` to `high` that get a tick. The strides land on whole units: 1 µs, 1 KiB.
std::vector<int> TickRanks(int low, int high, Unit unit, int max_ticks) {
  static constexpr std::array kBinaryStrides = {1, 2, 5, 10, 20, 40};
  static constexpr std::array kDecimalStrides = {1, 3, 6, 9, 18, 36};
  std::vector<int> ranks;
  for (const int stride : unit == Unit::kBytes ? kBinaryStrides : kDecimalStrides) {
    ranks.clear();
    for (int rank = low; rank <= high; ++rank) {
      if (rank % stride == 0) ranks.push_back(rank);
    }
    if (std::ssize(ranks) <= max_ticks) break;
  }
  return ranks;
}

std::string WithSuffix(double value, double step, std::span<const char* const> suffixes) {
  std::size_t index = 0;
  for (; index + 1 < suffixes.size() && value >= step * 0.999; ++index) value /= step;
  return absl::StrFormat("%g%s", value, suffixes[index]);
}

// A round value has no use for the three significant digits of a measured one.
std::string TickLabel(double value, Unit unit) {
  static constexpr std::array kCounts = {"", "k", "M", "G", "T"};
  static constexpr std::array kTimes = {" ps", " ns", " µs", " ms", " s"};
  static constexpr std::array kBytes = {" B", " KiB", " MiB", " GiB", " TiB"};
  if (unit == Unit::kNanoseconds) return WithSuffix(value * 1000, 1000, kTimes);
  if (unit == Unit::kBytes && value < 1) return "1/" + WithSuffix(1 / value, 1024, kCounts) + " B";
  if (unit == Unit::kBytes) return WithSuffix(value, 1024, kBytes);
  return WithSuffix(value, 1000, kCounts);
}

}  // namespace

Axis Axis::Logarithmic(const std::vector<double>& values, Unit unit, int max_ticks) {
  Axis axis;
  axis.logarithmic_ = true;
  std::vector<double> positive;
  for (const double value : values) {
    if (value > 0) positive.push_back(std::clamp(value, kSmallest, kLargest));
  }
  if (positive.size() < values.size()) {
    axis.zero_strip_ = kZeroStrip;
    axis.ticks_.push_back({.position = axis.Position(0), .label = "0"});
  }
  if (positive.empty()) return axis;

  const int low = RankAtMost(std::ranges::min(positive), unit);
  const int high = std::max(low + 1, RankAtLeast(std::ranges::max(positive), unit));
  axis.low_ = RoundValue(low, unit);
  axis.high_ = RoundValue(high, unit);
  for (const int rank : TickRanks(low, high, unit, max_ticks)) {
    const double value = RoundValue(rank, unit);
    axis.ticks_.push_back({.position = axis.Position(value), .label = TickLabel(value, unit)});
  }
  return axis;
}

Axis Axis::Linear(const std::vector<double>& values, int max_ticks) {
  Axis axis;
  for (const double value : values) axis.high_ = std::clamp(value, axis.high_, kLargest);
  const int rank = RankAtLeast(std::max(1.0, axis.high_ / (max_ticks - 1)), Unit::kCount);
  const double step = RoundValue(rank, Unit::kCount);
  for (int i = 0; i * step <= axis.high_; ++i) {
    axis.ticks_.push_back(
        {.position = axis.Position(i * step), .label = TickLabel(i * step, Unit::kCount)});
  }
  return axis;
}

double Axis::Position(double value) const {
  if (!(value > 0)) return zero_strip_ / 2;
  value = std::clamp(value, low_, high_);
  if (!logarithmic_) return value / high_;
  const double start = zero_strip_ > 0 ? zero_strip_ + kGapAfterZeroStrip : 0;
  return std::lerp(start, 1.0, std::log(value / low_) / std::log(high_ / low_));
}

}  // namespace ladder::bench
