// One series on its way up through its sizes.

#ifndef BENCH_JOBS_RUN_CLIMB_H_
#define BENCH_JOBS_RUN_CLIMB_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/run/answer_checker.h"
#include "bench/jobs/run/case_queue.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/process/subject.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"

namespace ladder::bench {

class Climb {
 public:
  // `plan` and `settings` must outlive it.
  Climb(const SeriesPlan& plan, const SweepSettings& settings);

  bool finished() const { return !current_; }

  bool urgent() const { return current_ && current_->urgent; }
  double seconds_spent() const { return seconds_spent_; }  // On cases that were not urgent.
  double ShareDone() const { return queue_.ShareDone(); }

  // These two are for a climb that has not finished.
  CaseId CurrentCase() const;
  double SecondsForCase() const { return case_seconds_; }
  // Seconds, by the claim alone, if a named size is the first to be tried; and else 0. It is only
  // good for putting the likely slow ones last.
  double GuessAtFirstCall() const;

  // Takes its cases from the cheapest up, even before the usual size has been measured.
  void StopHurrying();

  // Checks, times, meters and counts the current case. Returns the approaches that are found wrong
  // on
  // that input, and why.
  std::map<std::string, std::string> Step(Subject& subject, AnswerChecker& checker,
                                          const Deadline& deadline);

  // Ends the climb with a crash or a wrong answer, and takes back what was measured there and
  // above.
  void Fail(Stop fault);
  // Ends it because the run ends.
  void CutShort(StopCause cause);

  const Series& series() const { return series_; }
  const SeriesPlan& plan() const { return plan_; }
  Case CaseAt(const Arguments& size) const;
  // Time enough for so many calls at the limit. Past that, the approach has hung.
  Deadline Allow(int calls, const Deadline& deadline) const;
  // What it took to start a measured case, and make its input.
  double LaunchSeconds(const Point& point) const;

 private:
  double SecondsToCountWork(double call_seconds) const;
  std::map<std::string, std::string> MeasureCase(Subject& subject, AnswerChecker& checker,
                                                 const Deadline& deadline);
  void CountWork(Point& point, const KnownAnswer& answer, Subject& subject,
                 const Deadline& deadline) const;
  void TakeNextCase();

  const SeriesPlan& plan_;
  const SweepSettings& settings_;
  Series series_;
  CaseQueue queue_;
  std::optional<NextCase> current_;
  std::map<Arguments, double> launch_seconds_;
  double case_seconds_ = 0;  // Foreseen for the current case. Every turn of a sweep asks for it.
  double seconds_spent_ = 0;

  double latest_launch_seconds_ = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_CLIMB_H_
