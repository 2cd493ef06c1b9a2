// What a search is asked to do.

#ifndef BENCH_JOBS_WORST_OPTIONS_H_
#define BENCH_JOBS_WORST_OPTIONS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/verify/growth_sampler.h"
#include "bench/results/metric.h"
#include "bench/support/clock.h"

namespace ladder::bench::worst {

struct WorstOptions {
  Metric metric = Metric::kWork;
  std::vector<std::string> shapes{};  // To start from. The first is the usual one. Empty for all.
  VerifyOptions counting{};           // The seed, and the most work of one call.
  // The search ends with whichever of these runs out first.
  double seconds = kForever;
  std::optional<std::int64_t> tries{};
};

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_OPTIONS_H_
