// The cases that one series has yet to try, and which of them is next.

#ifndef BENCH_JOBS_RUN_CASE_QUEUE_H_
#define BENCH_JOBS_RUN_CASE_QUEUE_H_

#include <optional>
#include <vector>

#include "bench/jobs/sweep_plan.h"
#include "bench/results/series.h"

namespace ladder::bench {

struct NextCase : PlannedCase {
  double predicted_seconds = 0;  // Of one call.
  bool urgent = false;           // It is the usual size, or on the way there.
};

class CaseQueue {
 public:
  CaseQueue(const SeriesPlan& plan, const SweepSettings& settings);

  // The usual size comes first, if it is within reach. Then comes the cheapest of those that have
  // none left below them, the outline of a curve before its details. On the way, `series` gets a
  // stop for each that would pass its limit.
  std::optional<NextCase> Next(Series& series);

  void Remove(const Point& measured);
  // Drops the cases that could only fare worse, and adds the stop to `series`.
  void StopAt(const PlannedCase& failed, Stop stop, Series& series);
  // Drops them all. Returns the first on each curve that would have led further than `series` got.
  std::vector<Arguments> Clear(const Series& series);

  // From now on no case is urgent.
  void StopHurrying() { hurries_ = false; }

  double ShareDone() const { return 1 - 1.0 * left_.size() / plan_.cases.size(); }

 private:
  double LimitOf(const PlannedCase& planned) const;
  bool IsOutOfReach(const NextCase& next) const;
  std::optional<NextCase> TowardsUsual(const Series& series) const;
  void SkipSizesLostInStartup(const Arguments& latest);

  const SeriesPlan& plan_;
  const SweepSettings& settings_;
  std::vector<PlannedCase> left_;  // By rising size.
  bool hurries_ = true;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_CASE_QUEUE_H_
