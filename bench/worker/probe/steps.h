// The probe's count of steps, over all threads.

#ifndef BENCH_WORKER_PROBE_STEPS_H_
#define BENCH_WORKER_PROBE_STEPS_H_

#include <cstdint>
#include <string>

#include "bench/worker/serve.h"
#include "ladder/any_problem.h"

namespace ladder::bench {

// A WorkCounter. Depth is that of the calling thread alone.
Steps CountWork(Batch& batch, std::int64_t limit, const std::string& last_words);

// For work that is done where no basic block is counted.
void ChargeSteps(std::int64_t steps);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_PROBE_STEPS_H_
