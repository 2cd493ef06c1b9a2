// Finds out whether an approach gains from seeing an input again, as it does from a cache that
// outlives a call. Timed calls go round the same inputs, and would then time only the cache.

#ifndef BENCH_WORKER_REPEATS_H_
#define BENCH_WORKER_REPEATS_H_

#include <functional>

#include "bench/worker/loaded_case.h"

namespace ladder::bench {

// What a call on a case's first input costs.
struct CallMeter {
  std::function<double(LoadedCase&)> cost;
  double least_gain;  // A smaller ratio of two costs means nothing.
  double little;      // A cost that is not worth saving.
};

// `loaded` has been called once, for `first_cost`. Returns what a later call on it costs.
//
// If that is less, the first may have built a table that serves all inputs, which is fair. So other
// inputs are tried. Throws CaseStopped if each of those, too, costs more at first sight.
double RequireNoGainFromRepeats(LoadedCase& loaded, double first_cost, const CallMeter& meter);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_REPEATS_H_
