// The entry point of a suite's probe: a worker that counts the steps of its approaches.

#include "bench/worker/probe/steps.h"
#include "bench/worker/serve.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier): as in ../lone/main.cc.
extern "C" int __wrap_main() { return ladder::bench::ServeRequests(ladder::bench::CountWork); }
