// Samples in rounds the cases that the climbs have reached.

#ifndef BENCH_JOBS_RUN_RETIME_H_
#define BENCH_JOBS_RUN_RETIME_H_

#include <map>
#include <vector>

#include "bench/jobs/progress.h"
#include "bench/jobs/run/climb.h"
#include "bench/measure/rounds.h"

namespace ladder::bench {

class Retimer {
 public:
  // All must outlive it.
  Retimer(Subject& subject, std::vector<Climb>& climbs, const SweepSettings& settings,
          const Deadline& deadline);

  // Once the climbs have ended. A field is the approaches to one problem on one input. One that
  // crashes or is wrong fails.
  void Run(Progress& progress);

  // The climbs' series, with the quiet time of each case: of all its samples, however far Run got.
  std::vector<Series> QuietSeries() const;

 private:
  Rival RivalOf(const Climb& climb, const Point& point) const;

  Subject& subject_;
  std::vector<Climb>& climbs_;
  const SweepSettings& settings_;
  const Deadline& deadline_;
  std::map<CaseId, Rival> rivals_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_RETIME_H_
