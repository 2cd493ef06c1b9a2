#ifndef BENCH_PROCESS_CALIBRATE_H_
#define BENCH_PROCESS_CALIBRATE_H_

#include <cstdint>

#include "bench/process/subject.h"

namespace ladder::bench {

// How many calls of the prepared case take about `sample_seconds`. The trials also warm it up.
std::int64_t Calibrate(Session& session, const Prepared& prepared, double sample_seconds,
                       const Deadline& deadline);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_CALIBRATE_H_
