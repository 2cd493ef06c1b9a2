// One case of a comparison: what is known of it, and what would be worth finding out next.

#ifndef BENCH_JOBS_COMPARE_CASE_COMPARISON_H_
#define BENCH_JOBS_COMPARE_CASE_COMPARISON_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/compare/case_counts.h"
#include "bench/jobs/compare/case_timer.h"
#include "bench/jobs/compare/match_cases.h"
#include "bench/jobs/compare/setup.h"
#include "bench/jobs/compare/try_case.h"
#include "bench/results/comparison.h"

namespace ladder::bench {

class CaseComparison {
 public:
  CaseComparison(const Match& match, ComparisonSetup& setup);

  const std::string& name() const { return match_.name; }
  // What each side calls it; empty on one that lacks it.
  Both<std::string> names() const { return {match_.old_name, match_.new_name}; }
  bool IsOnBothSides() const { return !match_.old_name.empty() && !match_.new_name.empty(); }
  bool was_tried() const { return was_tried_alone_ || timer_ || obstacle_; }
  double seconds_spent() const { return seconds_spent_; }

  enum class Step { kNone, kTry, kMeter, kCount, kTime, kTimeOverLayouts };
  Step Next(const Deadline& deadline);
  // About how long it will take; 0 where nothing is known yet.
  double SecondsFor(Step step) const;
  // For kTimeOverLayouts, the setup must have them.
  void Do(Step step, const Deadline& deadline);
  // On a log scale, the largest sign so far that it has got slower; 0 if there is none.
  double Suspicion() const;
  // Whether its work or its instructions have grown past the threshold, as far as they have been
  // counted.
  bool DoesMore() const;

  // Whether the gate could pass as it stands.
  bool IsBounded() const;

  // For launches that take many cases at once.
  bool WantsLook() const;
  void AddLook(const Both<Trial>& look, const Deadline& deadline);
  // Only long runs, or a trial of its own, show whether it has work that comes seldom.
  bool WantsLongLook() const;
  void AddLongLook(const Both<Trial>& look);
  bool WantsSurvey() const;
  // Of one call, on the side that takes longer. It must want a survey.
  double CallSeconds() const;
  CaseCounts& counts() { return counts_; }

  // Whether the new side has it, and nothing has yet shown it to be broken or unchanged.
  bool WantsAnswersChecked() const;
  void Break(const std::string& why);

  // The change that speaks for the case, and then the others.
  std::vector<Change> Changes() const;

 private:
  static constexpr double kLuckOfOneLaunch = 1.6;  // As a ratio of times.

  double time_threshold() const { return match_.threshold.value_or(setup_.time_threshold); }

  void TryAddedCase(const Deadline& deadline);
  void TryBothSides(const Deadline& deadline);
  bool WantsMetering(const Deadline& deadline) const;
  void MeterBothSides(const Deadline& deadline);
  void Adopt(const Both<TriedCase>& trials, const Deadline& deadline);
  void TimePair(const Deadline& deadline);
  Deadline Patience(const Deadline& deadline) const;

  bool CanBeCounted() const;
  std::string WhyNotCounted() const;
  bool AlwaysCounts() const;
  bool NeedsExplaining(const Change& change) const;
  bool WantsCount() const;
  bool GoesByTime() const;
  std::string WhatCountsMiss() const;
  bool CountsDenyIdentity() const;
  bool RunsSameCode() const;
  bool OnlyAddressesDiffer() const;
  bool MissesNoWork() const { return was_tried_alone_ || is_even_ == true; }
  TimeVerdict JudgeTimes(bool misses_no_work) const;
  TimeVerdict JudgeTimes() const { return JudgeTimes(MissesNoWork()); }
  bool IsOpen() const { return timer_->OwesLaunches() || !JudgeTimes().is_final; }
  bool NoCountMoved() const;
  bool NeedsOtherLayouts() const;

  Change TimeChange() const;
  Change WorkChange() const;
  void Explain(Change& change) const;
  Change MainChange() const;
  std::vector<Change> OtherChanges(const Change& main) const;

  ComparisonSetup& setup_;
  Match match_;
  Both<TriedCase> trials_;
  bool was_tried_alone_ = false;
  std::optional<bool> is_even_;     // By a long look.
  bool is_case_ = true;             // A program's listing may hold chatter.
  std::optional<Change> obstacle_;  // Stands in for the time, if that cannot be compared.
  std::vector<Change> memory_and_work_;
  std::optional<CaseTimer> timer_;  // Once both sides have been measured.
  CaseCounts counts_;
  bool has_identical_code_ = false;
  bool was_metered_ = false;
  std::optional<CaseTimer> as_built_;  // Once it is timed over other layouts.
  bool ran_long_ = false;  // The budget ended its trial, long after the old side had done.
  double old_trial_seconds_ = 0;
  double seconds_spent_ = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_CASE_COMPARISON_H_
