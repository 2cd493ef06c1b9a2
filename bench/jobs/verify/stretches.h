// Chooses the lines along which claims are verified.

#ifndef BENCH_JOBS_VERIFY_STRETCHES_H_
#define BENCH_JOBS_VERIFY_STRETCHES_H_

#include <optional>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/jobs/verify/growth_sampler.h"

namespace ladder::bench {

// Each parameter alone, which tells `n W` from `n^2`; then all together, which tells it from
// `n + W`. Those that are held are small, so that the one that moves can go far.
std::vector<Stretch> StretchesToVerify(const SeriesPlan& plan);

// A bounded stretch, with its bound held as high as the work allows. Empty if that is too short to
// tell anything.
std::optional<Stretch> WithRoomUnderBound(Harness& harness, const SeriesPlan& plan, Stretch stretch,
                                          const VerifyOptions& options);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_VERIFY_STRETCHES_H_
