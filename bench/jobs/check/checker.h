// Asks the approaches of a problem about one input after another, and gathers their faults.

#ifndef BENCH_JOBS_CHECK_CHECKER_H_
#define BENCH_JOBS_CHECK_CHECKER_H_

#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/jobs/check/check.h"
#include "bench/measure/solver_pool.h"
#include "bench/results/catalogue.h"
#include "bench/results/finding.h"
#include "bench/support/clock.h"

namespace ladder::bench {

class Checker {
 public:
  // All three must outlive it.
  Checker(Harness& harness, const ProblemInfo& problem, const CheckOptions& options);

  // Asks those that claim at most `most_steps`. A failing input is shrunk, and its suspects take no
  // further part.
  void Try(const TextInput& input, double most_steps);

  const CheckReport& report() const { return report_; }

 private:
  // What the approaches made of one input.
  struct Round {
    Hearing hearing;
    std::map<std::string, StopReason> faults{};
  };

  // With no claim to go by, an approach is tried until it meets a limit.
  bool Takes(const ApproachInfo& approach, const Arguments& size) const;
  // A large input may honestly need more than the limits.
  bool ExpectsAnswer(const ApproachInfo& approach, const Arguments& size) const;
  Round Ask(const TextInput& input);
  // The same, with `suspect` in a new worker that has seen only `earlier`.
  Round AskAfresh(const std::string& suspect, const TextInput& input,
                  const std::string& earlier = "");
  void Investigate(const std::string& suspect, TextInput input, const Round& seen);

  std::string FindEarlierInput(const std::string& suspect, const TextInput& input,
                               const Deadline& deadline);
  void Record(Finding finding);

  Harness& harness_;
  const ProblemInfo& problem_;
  const CheckOptions& options_;
  SolverPool solvers_;
  CheckReport report_;
  std::set<std::string> caught_;
  std::map<std::string, int> calls_that_kept_;
  std::map<std::string, Arguments> too_large_;
  double most_steps_ = kEasySteps;  // That an approach may claim, and be asked about this input.
  std::deque<TextInput> history_;   // The latest first.
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_CHECK_CHECKER_H_
