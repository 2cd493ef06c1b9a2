// Measures many series within one budget.

#ifndef BENCH_JOBS_RUN_SWEEP_H_
#define BENCH_JOBS_RUN_SWEEP_H_

#include <vector>

#include "bench/jobs/progress.h"
#include "bench/jobs/sweep_plan.h"

namespace ladder::bench {

struct SweepOutcome {
  std::vector<Series> series;  // In the order of the plans.
  int interrupted_by = 0;      // A signal, if one cut it short.
};

// First the series climb through their sizes, the quickest calls of all first. The call that they
// have got to when their share of the budget ends becomes the limit of time for all. Then the cases
// that they reached are sampled in rounds. Approaches in `distrusted` are never asked for a second
// answer.
SweepOutcome Sweep(Harness& harness, const std::vector<SeriesPlan>& plans,
                   const std::vector<CaseId>& distrusted, const SweepSettings& settings,
                   const Deadline& deadline, Progress& progress);

// For an approach that was not chosen, and was found wrong when it was asked for a second answer.
std::string NoteOnWitness(const SeriesId& id, const std::string& fault);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_SWEEP_H_
