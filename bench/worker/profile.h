#ifndef BENCH_WORKER_PROFILE_H_
#define BENCH_WORKER_PROFILE_H_

#include <cstdint>

#include "bench/results/series.h"

namespace ladder::bench {

// Calls one case over and over in this process, as `run` times it, for a profiler to watch.
// Returns the nanoseconds that a call took. Throws CaseStopped if the approach declines.
double LoopCase(const CaseId& id, std::uint64_t seed, double seconds);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_PROFILE_H_
