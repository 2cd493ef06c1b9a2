// The requests with which `worst` searches. Each returns its reply. Their inputs are specimens:
// flat values if the problem's type is plain, and else text.

#ifndef BENCH_WORKER_SEARCH_REQUESTS_H_
#define BENCH_WORKER_SEARCH_REQUESTS_H_

#include "bench/results/formats/json.h"
#include "bench/worker/meters/call_stack.h"
#include "bench/worker/serve.h"

namespace ladder::bench {

Json ServeForm(const Json& request);
// That of a shape, or a mutation of the one given.
Json ServeSpecimen(const Json& request);
Json ServeSpecimenText(const Json& request);
// Counts one call. It leaves out all that makes a LoadedCase take a millisecond.
Json ServeScore(const Json& request, CallStack& stack, WorkCounter count_work);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_SEARCH_REQUESTS_H_
