// Tells the worker's owner when a shape's generator is running, so that a crash, a hang or a limit
// met meanwhile is not held against an approach.

#ifndef BENCH_WORKER_MAKING_INPUTS_H_
#define BENCH_WORKER_MAKING_INPUTS_H_

#include <functional>

namespace ladder::bench {

// A process that is no worker has nobody to tell.
void SendNoticesOfMakingInputs();

void WhileMakingInputs(const std::function<void()>& make);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_MAKING_INPUTS_H_
