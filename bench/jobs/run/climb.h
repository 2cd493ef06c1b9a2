// One series on its way up through its sizes.

#ifndef BENCH_JOBS_RUN_CLIMB_H_
#define BENCH_JOBS_RUN_CLIMB_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/run/answer_checker.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/process/sides/side.h"
#include "bench/process/subject.h"
#include "bench/results/series.h"
#include "bench/support/clock.h"

namespace ladder::bench {

class Climb {
 public:
  Climb(SeriesPlan plan, const SweepSettings& settings);

  bool finished() const { return series_.stop() || points().size() == plan_.sizes.size(); }
  bool in_mid_case() const { return draft_.has_value(); }
  double seconds_spent() const { return seconds_spent_; }

  // These two are for a climb that has not finished.
  CaseId CurrentCase() const;
  double SecondsToFinishCase() const;

  // Launches the subject once, for one repetition of the current case, or for all of them if
  // launching is dear. Returns the approaches that are found wrong on that input, and why.
  std::map<std::string, std::string> Step(Subject& subject, AnswerChecker& checker,
                                          const Deadline& deadline);

  // Ends the climb there, and takes back what was measured there and above.
  void StopAt(Stop stop);
  // Ends it at the current case, because the run ends.
  void CutShort(StopCause cause);

  const SeriesPlan& plan() const { return plan_; }
  const Series& series() const { return series_; }
  const std::vector<Point>& points() const { return series_.points; }

 private:
  // A case that still lacks repetitions.
  struct UnfinishedCase {
    Point point;
    KnownAnswer answer;
    double launch_seconds = 0;

    std::int64_t Repetitions() const { return std::ssize(point.values.Samples(Metric::kTime)); }
  };

  Case Current() const;
  double CallLimit() const;
  double PredictedCallSeconds() const;
  Deadline Allow(int calls, const Deadline& deadline) const;
  std::map<std::string, std::string> BeginCase(Subject& subject, AnswerChecker& checker,
                                               const Deadline& deadline);
  void RepeatCase(Subject& subject, const Deadline& deadline);
  void Sample(Session& session, int repetitions, const Deadline& deadline);
  void CountWork(Subject& subject, const Deadline& deadline);
  void CompleteCase();
  void SkipSizesLostInStartup();

  SeriesPlan plan_;
  const SweepSettings& settings_;
  Series series_;
  std::optional<UnfinishedCase> draft_;
  double seconds_spent_ = 0;

  double launch_seconds_ = 0;  // Of the latest case: starting, making the input, and a cold call.
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_RUN_CLIMB_H_
