// The cases that one series has yet to try, and what each is likely to cost.

#ifndef BENCH_JOBS_RUN_CASE_QUEUE_H_
#define BENCH_JOBS_RUN_CASE_QUEUE_H_

#include <functional>
#include <optional>
#include <vector>

#include "bench/jobs/sweep_plan.h"
#include "bench/results/series.h"

namespace ladder::bench {

struct NextCase : PlannedCase {
  double call_seconds = 0;  // As predicted, without the start of an outside program.
  double making_seconds = 0;

  // A case makes its input fewer times than it calls the approach.
  double Cost() const { return call_seconds + making_seconds / 4; }
  // Of all series, the case with the least price goes first. So whatever has not been measured when
  // time runs out is dearer than all that has.
  double price = 0;
};

class CaseQueue {
 public:
  // `series` gets the stops. All three must outlive it.
  CaseQueue(const SeriesPlan& plan, const SweepSettings& settings, Series& series);

  // Those that may be tried next: each has none left below it, or is on the outline of a curve and
  // has only details below it, or is the usual size.
  const std::vector<NextCase>& candidates() const { return candidates_; }
  // All that are left, by rising size.
  std::vector<NextCase> Left() const;

  // The limit for one call.
  double LimitOf(const PlannedCase& planned) const;

  // `point` is in the series. Its input took so long to make.
  void Remove(const Point& point, double making_seconds);
  // Adds the stop to the series, and drops the cases that could only fare worse.
  void StopAt(const PlannedCase& failed, Stop stop);
  // Stops at each case that would take longer than `limit_of` its size.
  void LowerLimits(const std::function<double(const Arguments&)>& limit_of);
  // Drops them all. Returns the first on each curve that would have led further than the series
  // got.
  std::vector<NextCase> Clear();

 private:
  NextCase Foresee(const PlannedCase& planned) const;
  void AddStop(Stop stop, double limit, const std::function<double(const PlannedCase&)>& limit_of);
  void SkipSizesLostInStartup(const Arguments& latest);
  void FindCandidates();

  const SeriesPlan& plan_;
  const SweepSettings& settings_;
  Series& series_;
  std::vector<PlannedCase> left_;  // By rising size.
  std::vector<NextCase> candidates_;
  std::optional<double> seconds_to_make_an_item_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_CASE_QUEUE_H_
