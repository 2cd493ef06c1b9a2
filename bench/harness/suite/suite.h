#ifndef BENCH_HARNESS_SUITE_SUITE_H_
#define BENCH_HARNESS_SUITE_SUITE_H_

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/results/trace.h"
#include "bench/support/clock.h"

namespace ladder::bench {

class WorkerLink;
struct IdleWorker;

// A program built by ladder_add_suite, this one or another, driven through its workers.
class Suite final : public Harness {
 public:
  explicit Suite(std::filesystem::path executable);
  ~Suite() override;

  // For all that is launched from now on; an empty name leaves the choice to the suite. Any letter
  // case will do. Throws UsageError.
  void UseVectorTarget(const std::string& name);

  const Description& Describe() override;
  Trial Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) override;
  std::unique_ptr<Runner> Launch(const Case& c, const Trial& trial, const LaunchOptions& options,
                                 double call_seconds, const Deadline& deadline) override;
  std::optional<WorkCount> CountWork(const Case& c, std::int64_t limit, const LaunchOptions& launch,
                                     const Deadline& deadline) override;
  CountedCases CountInstructions(const BatchPlan& plan, const Deadline& deadline) const override;
  std::unique_ptr<TextSession> OpenText(const LaunchOptions& options) override;
  std::unique_ptr<Solver> OpenSolver(const LaunchOptions& options) override;
  std::unique_ptr<Scorer> OpenScorer(const SeriesId& id, Metric metric) override;
  std::filesystem::path executable() const override { return executable_; }
  std::unique_ptr<Harness> Twin(const std::filesystem::path& executable) const override;

  // Traces one call on the case's own input, and keeps the first `shown` of its steps.
  Trace Record(const Case& c, int shown, const LaunchOptions& launch, const Deadline& deadline);

  // The program that counts work. It may be missing.
  std::filesystem::path Probe() const;
  std::unique_ptr<WorkerLink> LaunchProbe(LaunchOptions options) const;

 private:
  friend class WorkerLoan;
  friend class WorkerRunner;

  std::filesystem::path executable_;
  std::string vector_target_;
  std::optional<Description> description_;
  std::unique_ptr<WorkerLink> probe_;  // Is forked for each count.
  bool probe_in_fork_ = false;
  LaunchOptions probe_launch_;
  std::vector<std::unique_ptr<IdleWorker>> idle_;  // Those that may be forked again.
  std::set<std::uint64_t> confirmed_;  // Launches that make the same calls need one confirmation.
};

// Found by reading the file, since another program might take any flag as a cue to run for an hour.
bool IsSuite(const std::filesystem::path& executable);

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_SUITE_SUITE_H_
