#ifndef BENCH_RESULTS_JOIN_H_
#define BENCH_RESULTS_JOIN_H_

#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// Adds the cases of `more` to `results`. Throws UsageError, naming `source`, if the two were
// measured on different platforms or share a case: one chart of both would mislead.
void JoinResults(Results& results, const Results& more, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_JOIN_H_
