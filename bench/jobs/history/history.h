// Follows each case across a line of commits.

#ifndef BENCH_JOBS_HISTORY_HISTORY_H_
#define BENCH_JOBS_HISTORY_HISTORY_H_

#include <exception>

#include "bench/jobs/history/options.h"
#include "bench/jobs/progress.h"
#include "bench/results/history.h"
#include "bench/results/results.h"

namespace ladder::bench {

struct HistoryOutcome {
  History history;
  // An interrupt or a JobError that ended it early, to be thrown once the history has been shown.
  std::exception_ptr ending{};
};

// What the store in `options.out` has is not measured again. `machine` is this one. Throws
// UsageError for a bad range or store, and JobError if nothing could be compared for another reason
// than time.
HistoryOutcome MeasureHistory(const HistoryOptions& options, const Platform& machine,
                              Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_HISTORY_HISTORY_H_
