// Times one case on both sides, a pair of launches at a time.

#ifndef BENCH_JOBS_COMPARE_CASE_TIMER_H_
#define BENCH_JOBS_COMPARE_CASE_TIMER_H_

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/compare/time_verdict.h"
#include "bench/jobs/compare/match_cases.h"
#include "bench/jobs/compare/setup.h"
#include "bench/measure/rounds.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

class CaseTimer {
 public:
  // `trials` were both measured. With `over_layouts`, each launch is of a layout drawn by lot.
  CaseTimer(ComparisonSetup& setup, const Match& match, const Both<Trial>& trials,
            bool over_layouts, Ratios looks = {});

  struct Failure {
    std::size_t side;
    Outcome outcome;
    std::string trouble;
  };
  // A fresh launch of each live side.
  std::optional<Failure> TimePair(const Deadline& patience);
  // A pair from launches that ran other cases too. It can clear a case or raise a suspicion, but
  // fails none.
  void AddLook(const Both<Trial>& look);

  // For a case whose counts have grown. It then needs fewer pairs.
  void ExpectChange();

  // The pairs, or the looks while those tell more.
  const Ratios& ratios() const;
  std::optional<Interval> Bounds() const { return test().BoundsOf(ratios()); }
  // All that the times show. The rest is left for the caller to fill in.
  TimeEvidence Evidence() const;
  double seconds_spent() const { return seconds_spent_; }
  double SecondsPerPair() const { return pairs_ == 0 ? 0 : seconds_spent_ / pairs_; }
  // About how many more would give a verdict; empty if no reasonable number would.
  std::optional<double> SecondsToSettle() const;
  // Whether it needs more launches, whatever the verdict so far.
  bool OwesLaunches() const;

  // By time alone.
  Change Judge() const;

  // Of a command, whose threads and children may work while its wall time stands still. Empty
  // unless that has surely changed.
  std::optional<Change> JudgeCpuTime() const;

 private:
  struct Clocks {
    double cpu_ns = 0;
    double wall_ns = 0;
  };
  // Of one launch of one side.
  struct Turns {
    std::vector<std::vector<Clocks>> clocks{};
    bool may_have_slept = false;
    // Waiting that comes in every sample is the case's own; the rest is other processes'.
    Clocks least_waiting{};
  };

  PairedTest& test() const { return own_test_ ? *own_test_ : setup_.test; }
  Both<Rival> RivalsOfAPair();
  Turns TurnsOf(std::size_t side, const std::vector<Sample>& samples) const;
  Clock ClockOf(const Both<Turns>& turns) const;
  std::vector<double> TimesOf(const Turns& turns, std::size_t turn, Clock clock) const;
  double RatioOf(const Both<Turns>& turns);
  void RecordUnpaired(const Both<Turns>& turns);
  bool WantsLongPair() const;
  bool LongPairsDisagree() const;

  ComparisonSetup& setup_;
  Both<std::string> names_;
  std::size_t least_pairs_;
  double threshold_;
  Both<Trial> trials_;
  bool over_layouts_;
  std::optional<Clock> asked_clock_;
  Both<double> wall_scales_ = {1, 1};  // See DividesByThreads.
  bool may_be_pinned_;
  std::shared_ptr<PairedTest> own_test_;
  bool expects_change_ = false;
  Ratios ratios_;
  Ratios cpu_ratios_;
  Ratios looks_;
  Ratios long_ratios_;             // Of longer runs, once it has moved.
  std::vector<double> old_times_;  // One for each pair or look.
  std::size_t times_by_wall_ = 0;
  Both<Values> unpaired_times_;  // One for each launch.
  int pairs_ = 0;
  double seconds_spent_ = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_CASE_TIMER_H_
