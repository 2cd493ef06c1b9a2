// Samples in rounds the cases that the climbs have reached.

#ifndef BENCH_JOBS_RUN_RETIME_H_
#define BENCH_JOBS_RUN_RETIME_H_

#include <deque>
#include <map>
#include <vector>

#include "bench/jobs/progress.h"
#include "bench/jobs/run/climb.h"
#include "bench/measure/rounds.h"

namespace ladder::bench {

class Retimer {
 public:
  // All must outlive it.
  Retimer(Harness& harness, std::deque<Climb>& climbs, const SweepSettings& settings)
      : harness_(harness), climbs_(climbs), settings_(settings) {}

  // Once the climbs have ended. One that crashes or is wrong fails.
  void Run(const Deadline& deadline, Progress& progress);

  // The climbs' series, with the quiet time of each case: of all its samples, however far Run got.
  std::vector<Series> QuietSeries() const;

 private:
  Harness& harness_;
  std::deque<Climb>& climbs_;
  const SweepSettings& settings_;
  std::map<CaseId, Rival> rivals_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_RETIME_H_
