// From what a search has found to what is reported.

#ifndef BENCH_JOBS_WORST_CONCLUSION_H_
#define BENCH_JOBS_WORST_CONCLUSION_H_

#include <optional>

#include "bench/analyze/worst/worst_case.h"
#include "bench/harness/harness.h"
#include "bench/harness/scorer.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/jobs/worst/faults.h"
#include "bench/jobs/worst/options.h"
#include "bench/jobs/worst/search.h"
#include "bench/jobs/worst/trials.h"
#include "ladder/claim.h"

namespace ladder::bench::worst {

struct EndedSearch {
  Harness& harness;
  const SeriesPlan& plan;
  const WorstOptions& options;
  Scorer& scorer;
  Faults& faults;
  Trials& trials;
  const Levels& levels;
};

// Counts the best input of each size again, and fills in the rest of `found` from them.
void Conclude(const EndedSearch& search, const std::optional<Claim>& claim, WorstCase& found);

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_CONCLUSION_H_
