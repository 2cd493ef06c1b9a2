// The crashes, hangs and wrong answers that a search meets.

#ifndef BENCH_JOBS_WORST_FAULTS_H_
#define BENCH_JOBS_WORST_FAULTS_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/harness/scorer.h"
#include "bench/jobs/check/check.h"
#include "bench/jobs/check/checker.h"
#include "bench/measure/solver_pool.h"
#include "bench/results/catalogue.h"
#include "bench/results/finding.h"
#include "bench/results/protocol.h"

namespace ladder::bench::worst {

class Faults {
 public:
  Faults(Harness& harness, const ProblemInfo& problem, const std::string& approach, Scorer& scorer);

  // Compares the approach's answer with another's. Returns whether that shows a new fault.
  bool CrossCheck(const Specimen& specimen, bool is_unusual);

  // Keeps the first of each reason. A crash is shrunk, if the timed program crashes too.
  void Record(const Specimen& specimen, bool is_unusual, const CaseStopped& stop);

  bool Has(StopReason reason) const;
  const std::vector<Finding>& findings() const { return findings_; }
  std::int64_t compared() const { return compared_; }
  // Of the other approaches' faults, and of inputs that may not be legal.
  std::vector<std::string> Notes() const;

 private:
  std::optional<std::string> NextWitness(const Arguments& size);
  // Finds out who is at fault, and shrinks the input.
  bool AskAll(const TextInput& input, bool is_unusual);
  void Keep(Finding finding, bool is_unusual);

  const ProblemInfo& problem_;
  std::string approach_;
  Scorer& scorer_;
  CheckOptions options_;
  Checker checker_;
  SolverPool solvers_;
  std::map<std::string, std::int64_t> failed_at_;  // From this size on, it is no witness.
  std::size_t turn_ = 0;
  std::vector<Finding> findings_;
  std::int64_t compared_ = 0;
  bool is_caught_ = false;
  bool met_unusual_ = false;
};

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_FAULTS_H_
