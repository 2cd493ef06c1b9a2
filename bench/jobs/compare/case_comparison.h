// One case of a comparison, from a trial run to its verdict.

#ifndef BENCH_JOBS_COMPARE_CASE_COMPARISON_H_
#define BENCH_JOBS_COMPARE_CASE_COMPARISON_H_

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "bench/analyze/paired.h"
#include "bench/jobs/compare/match_cases.h"
#include "bench/process/side.h"
#include "ladder/random.h"

namespace ladder::bench {

// What all the cases of one comparison share.
struct ComparisonSetup {
  std::array<Side*, 2> sides;  // Old, new.
  double threshold;
  bool timed;
  std::size_t cases;
  double trial_seconds;  // How long a case may take before anything is known of it.
  std::optional<int> pinned_cpu;
  PairedTest test;
  Random random;

  bool paired() const { return !sides[0]->saved() && !sides[1]->saved(); }
};

class CaseComparison {
 public:
  CaseComparison(Match match, ComparisonSetup& setup);

  const std::string& name() const { return match_.name; }
  bool settled() const { return settled_; }
  double seconds_spent() const { return seconds_spent_; }
  // About what the next step will take; 0 before the first.
  double SecondsPerStep() const { return steps_ == 0 ? 0 : seconds_spent_ / steps_; }

  // First a trial run of each side; after that, a fresh launch of each live one.
  void Step(const Deadline& deadline);

  std::vector<Change> Changes();

 private:
  void TryBothSides(const Deadline& deadline);
  void CompareCounts(const Deadline& deadline);
  void Round(const Deadline& deadline);
  void Record(const std::array<std::vector<Sample>, 2>& samples);
  Deadline Patience(const Deadline& deadline) const;
  const std::string& NameOn(std::size_t side) const {
    return side == 0 ? match_.old_name : match_.new_name;
  }
  Change TimeChange();
  Change WorkChange() const;

  Match match_;
  ComparisonSetup& setup_;
  std::array<std::optional<TrialRun>, 2> trials_;
  std::optional<Change> obstacle_;  // Stands in for the time, if that cannot be compared.
  std::vector<Change> counted_;
  std::array<std::vector<double>, 2> times_;  // One for each launch.
  Ratios ratios_;
  bool settled_ = false;
  bool is_case_ = true;  // A program's listing may hold chatter.
  double old_trial_seconds_ = 0;
  double seconds_spent_ = 0;
  int steps_ = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_CASE_COMPARISON_H_
