// One series on its way up through its sizes.

#ifndef BENCH_JOBS_RUN_CLIMB_H_
#define BENCH_JOBS_RUN_CLIMB_H_

#include <map>
#include <string>

#include "bench/harness/harness.h"
#include "bench/jobs/run/answer_checker.h"
#include "bench/jobs/run/case_queue.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"

namespace ladder::bench {

class Climb {
 public:
  // `plan` and `settings` must outlive it.
  Climb(const SeriesPlan& plan, const SweepSettings& settings);
  Climb(const Climb&) = delete;
  Climb& operator=(const Climb&) = delete;

  const SeriesPlan& plan() const { return plan_; }
  const Series& series() const { return series_; }
  CaseQueue& queue() { return queue_; }
  const CaseQueue& queue() const { return queue_; }
  // Of a size that was measured.
  const Trial& TrialAt(const Arguments& size) const { return trials_.at(size); }

  Case CaseAt(const Arguments& size) const;
  // For a first call, which pays for fresh pages.
  double LimitOfColdCall(const PlannedCase& planned) const;
  // About how long Step will take.
  double SecondsFor(const NextCase& next) const;

  // Times, meters, checks and counts a case. Returns the approaches that are found wrong on that
  // input, and why.
  std::map<std::string, std::string> Step(const NextCase& next, Harness& harness,
                                          AnswerChecker& checker, const Deadline& deadline);

  // Ends the climb with a crash or a wrong answer, and takes back what was measured there and
  // above.
  void Fail(Stop fault);
  // Ends it because the run ends.
  void CutShort(StopCause cause);

 private:
  double SecondsToCountWork(double call_seconds) const;
  void CountWork(Reading& reading, Harness& harness, const Deadline& deadline) const;
  std::map<std::string, std::string> Measure(const NextCase& next, Harness& harness,
                                             AnswerChecker& checker, const Deadline& deadline);

  const SeriesPlan& plan_;
  const SweepSettings& settings_;
  Series series_;
  CaseQueue queue_;
  std::map<Arguments, Trial> trials_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_CLIMB_H_
