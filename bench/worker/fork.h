// Lets one worker serve many sessions, each in a copy of itself. A fork costs a tenth of an exec,
// which is slowed above all by Highway's library timing the clock as it loads.

#ifndef BENCH_WORKER_FORK_H_
#define BENCH_WORKER_FORK_H_

namespace ladder::bench {

// Returns true in the copy at once, and false in the original once the copy has called LeaveFork.
// If the copy ends in any other way, the original ends in the same way.
bool ForkAndWait();

[[noreturn]] void LeaveFork();

}  // namespace ladder::bench

#endif  // BENCH_WORKER_FORK_H_
