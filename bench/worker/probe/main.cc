// The entry point of a suite's probe: a worker that counts the steps of its approaches.

#include "bench/worker/probe/steps.h"
#include "bench/worker/serve.h"

int main() { return ladder::bench::ServeRequests(ladder::bench::CountWork); }
