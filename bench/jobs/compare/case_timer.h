// Times one case on both sides, a pair of launches at a time.

#ifndef BENCH_JOBS_COMPARE_CASE_TIMER_H_
#define BENCH_JOBS_COMPARE_CASE_TIMER_H_

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/compare/setup.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

class CaseTimer {
 public:
  // `trials` were both measured. With `over_layouts`, each launch is of a layout drawn by lot.
  CaseTimer(ComparisonSetup& setup, Both<std::string> names, const Both<TrialRun>& trials,
            bool over_layouts, Ratios looks = {});

  struct Failure {
    std::size_t side;
    Outcome outcome;
    std::string trouble;
  };
  // A fresh launch of each live side.
  std::optional<Failure> TimePair(const Deadline& patience);
  // A pair from launches that ran other cases too. It can raise a suspicion, but proves nothing.
  void AddLook(const Both<TrialRun>& look);

  const Ratios& ratios() const { return ratios_; }
  // The pairs, or until there are some, the looks.
  const Ratios& evidence() const { return ratios_.sorted().empty() ? looks_ : ratios_; }
  double seconds_spent() const { return seconds_spent_; }
  double SecondsPerPair() const { return pairs_ == 0 ? 0 : seconds_spent_ / pairs_; }
  // About how many more would give a verdict; empty if no reasonable number would.
  std::optional<double> SecondsToSettle() const;
  // Whether more launches could still tell something.
  bool IsOpen() const;

  // By time alone.
  Change Judge() const;

 private:
  using Turns = std::vector<std::vector<Sample>>;

  std::vector<Sample> OnOneScale(std::size_t side, std::vector<Sample> samples) const;
  Clock ClockOf(const Both<Turns>& turns) const;
  double Nanoseconds(const Sample& sample, Clock clock, double own_wait) const;
  double RatioOf(const Both<Turns>& turns);
  void RecordUnpaired(const Both<Turns>& turns);

  ComparisonSetup& setup_;
  Both<std::string> names_;
  Both<TrialRun> trials_;
  bool over_layouts_;
  std::optional<Clock> asked_clock_;
  Both<double> wall_scales_ = {1, 1};  // See DividesByThreads.
  bool may_be_pinned_;
  Ratios ratios_;
  Ratios looks_;
  std::vector<double> old_times_;  // One for each pair or look.
  std::size_t times_by_wall_ = 0;
  Both<Values> unpaired_times_;  // One for each launch.
  int pairs_ = 0;
  double seconds_spent_ = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_CASE_TIMER_H_
