// Signs that the machine, and not the code, shaped the times of a run.

#ifndef BENCH_ANALYZE_RACE_NOISE_H_
#define BENCH_ANALYZE_RACE_NOISE_H_

#include <optional>

#include "bench/results/results.h"

namespace ladder::bench {

// A time is uncertain if its interval reaches this share of it to either side, which is twice what
// a quiet machine gives; or, with no interval, if its quartiles are this far apart.
inline constexpr double kUncertainty = 0.10;

// Each sign is present only if it is strong enough to tell the user about.
struct Noise {
  // The share of cases whose time is uncertain, if above a fifth.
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
