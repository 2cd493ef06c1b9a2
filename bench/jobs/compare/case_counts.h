// What valgrind has counted of one case, on both sides.

#ifndef BENCH_JOBS_COMPARE_CASE_COUNTS_H_
#define BENCH_JOBS_COMPARE_CASE_COUNTS_H_

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/jobs/compare/setup.h"
#include "bench/results/comparison.h"
#include "bench/results/profile.h"

namespace ladder::bench {

// What it takes valgrind to start a program, and how much slower that then runs.
inline constexpr double kValgrindStartSeconds = 1.5;
inline constexpr double kValgrindSlowdown = 40;

// Counts both sides at once. If a side cannot be counted at all, `setup` is told why.
Both<CountedCases> CountBothSides(ComparisonSetup& setup, const Both<BatchPlan>& plans,
                                  const Deadline& deadline);

class CaseCounts {
 public:
  CaseCounts(Both<std::string> names, double threshold)
      : names_(std::move(names)), threshold_(threshold) {}

  // From processes that ran other cases too. True if those got as far as this one.
  bool TakeSurvey(const Both<CountedCases>& counted);
  // In a process of its own on each side, at other addresses each time.
  void CountAlone(ComparisonSetup& setup, const Deadline& deadline);

  void GiveUpForTime() { trouble_ = "valgrind needs more time than the budget leaves"; }

  // Of one call; the best that there are so far.
  const std::optional<Both<Profile>>& profiles() const { return profiles_; }
  bool was_counted_alone() const { return !launches_[0].empty(); }
  // Why it cannot be counted, if that has been found.
  const std::string& trouble() const { return trouble_; }

  // Whether instructions, allocations and simulated misses all agree.
  bool Agree() const;
  // Whether instructions or allocations are far enough apart to be worth another count.
  bool Moved(Metric metric) const;
  // Whether enough launches have been made to tell a change from a count that varies.
  bool IsConfirmed() const;
  // Whether instructions vary from launch to launch by as much as the sides differ.
  bool Vary() const;

  // Of instructions or allocations, once there are profiles. Until it is confirmed, a change is
  // unsure.
  Change Judge(Metric metric) const;

 private:
  bool TakeTrouble(const Both<CountedCases>& counted);
  bool Repeat() const;

  Both<std::string> names_;
  double threshold_;
  std::optional<Both<Profile>> profiles_;
  Both<std::vector<Reading>> launches_;  // Of its own.
  std::string trouble_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_CASE_COUNTS_H_
