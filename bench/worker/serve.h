#ifndef BENCH_WORKER_SERVE_H_
#define BENCH_WORKER_SERVE_H_

#include <cstdint>

#include "ladder/any_problem.h"

namespace ladder::bench {

// Counts the work of `batch.SolveFirst()`, and throws CaseStopped if it passes `limit`.
using WorkCounter = std::int64_t (*)(Batch& batch, std::int64_t limit);

// Answers requests on kWorkerDescriptor until it closes, and returns the exit code. Only a probe
// has a counter.
int ServeRequests(WorkCounter count_work = nullptr);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_SERVE_H_
