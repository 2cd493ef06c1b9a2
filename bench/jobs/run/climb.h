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
  bool in_mid_case() const { return draft_.has_value(); }
  bool urgent() const { return current_ && current_->urgent; }
  double seconds_spent() const { return seconds_spent_; }  // On cases that were not urgent.
  double ShareDone() const { return queue_.ShareDone(); }

  // These two are for a climb that has not finished.
  CaseId CurrentCase() const;
  double SecondsToFinishCase() const;
  // Seconds, by the claim alone, if a named size is the first to be tried; and else 0. It is only
  // good for putting the likely slow ones last.
  double GuessAtFirstCall() const;

  // Takes its cases from the cheapest up, even before the usual size has been measured.
  void StopHurrying();

  // Launches the subject once, for one repetition of the current case, or for all of them if
  // launching is dear. Returns the approaches that are found wrong on that input, and why.
  std::map<std::string, std::string> Step(Subject& subject, AnswerChecker& checker,
                                          const Deadline& deadline);

  // Ends the climb with a crash or a wrong answer, and takes back what was measured there and
  // above.
  void Fail(Stop fault);
  // Ends it because the run ends.
  void CutShort(StopCause cause);

  const Series& series() const { return series_; }

 private:
  // A case that still lacks repetitions.
  struct UnfinishedCase {
    Point point;
    KnownAnswer answer;
    double launch_seconds = 0;
    int wanted_repetitions = 0;

    std::int64_t Repetitions() const { return std::ssize(point.values.Samples(Metric::kTime)); }
  };

  Case Current() const;
  int RepetitionsFor(double call_seconds) const;
  double SecondsToCountWork(double call_seconds) const;
  Deadline Allow(int calls, const Deadline& deadline) const;
  std::map<std::string, std::string> BeginCase(Subject& subject, AnswerChecker& checker,
                                               const Deadline& deadline);
  void RepeatCase(Subject& subject, const Deadline& deadline);
  void Sample(Session& session, int repetitions, const Deadline& deadline);
  void CountWork(Subject& subject, const Deadline& deadline);
  void RefuseImpossibleTime(double work, Subject& subject, const Deadline& deadline);
  void CompleteCase();
  void TakeNextCase();

  const SeriesPlan& plan_;
  const SweepSettings& settings_;
  Series series_;
  CaseQueue queue_;
  std::optional<NextCase> current_;
  std::optional<UnfinishedCase> draft_;
  double case_seconds_ = 0;  // Foreseen for the current case. Every turn of a sweep asks for it.
  double seconds_spent_ = 0;

  double launch_seconds_ = 0;  // Of the latest case: starting, and making the input.
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_CLIMB_H_
