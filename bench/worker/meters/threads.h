// Notices the threads that approaches use.

#ifndef BENCH_WORKER_METERS_THREADS_H_
#define BENCH_WORKER_METERS_THREADS_H_

#include <functional>

namespace ladder::bench {

// Runs `code`, and tells whether it started a thread, or one that was already there did any work.
bool UsesThreads(const std::function<void()>& code);

// Whether this process has ever started one. A fork would then lack it.
bool HasStartedThreads();

}  // namespace ladder::bench

#endif  // BENCH_WORKER_METERS_THREADS_H_
