// Holds each claim against growth that is counted, so that a clock can at most cast doubt.

#ifndef BENCH_JOBS_VERIFY_H_
#define BENCH_JOBS_VERIFY_H_

#include <cstdint>
#include <vector>

#include "bench/analyze/trend.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/sweep_plan.h"

namespace ladder::bench {

struct VerifyOptions {
  std::int64_t max_work = 20'000'000;  // Of one call. Sizes climb until it is passed.
  std::uint64_t seed = 1;
};

// Time, heap and stack of each series in turn. An approach that crashes breaks its claims.
std::vector<ClaimCheck> Verify(Subject& subject, const std::vector<SeriesPlan>& plans,
                               const VerifyOptions& options, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_VERIFY_H_
