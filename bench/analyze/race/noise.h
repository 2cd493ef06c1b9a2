// Signs that the machine, and not the code, shaped the times of a run.

#ifndef BENCH_ANALYZE_RACE_NOISE_H_
#define BENCH_ANALYZE_RACE_NOISE_H_

#include <optional>

#include "bench/results/results.h"

namespace ladder::bench {

// A case has a wide spread if its interval, or else its interquartile range, is more than this
// share of its median.
inline constexpr double kWideSpread = 0.10;

// Each sign is present only if it is strong enough to tell the user about.
struct Noise {
  // The share of cases with a wide spread, if above a fifth.
  std::optional<double> wide_share{};
  // The share of cases whose wall time is over 1.2 times their CPU time, if above a tenth.
  std::optional<double> waiting_share{};
  // The one-minute load average as the run began, if it left no CPU free.
  std::optional<double> load{};
  bool frequency_scaling = false;

  bool operator==(const Noise&) const = default;
};

Noise NoiseOf(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_RACE_NOISE_H_
