// Several builds of the same code, as one harness.

#ifndef BENCH_HARNESS_BUILDS_H_
#define BENCH_HARNESS_BUILDS_H_

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/harness/harness.h"

namespace ladder::bench {

// Each approach is there once for each build, as "tuned [g++ -O2]", and so is each family of a
// Google Benchmark program. They are then rivals like any others.
class BuildsHarness final : public Harness {
 public:
  struct Build {
    std::string label;
    std::shared_ptr<Harness> harness;
  };

  // Throws UsageError unless all have the same problems.
  explicit BuildsHarness(std::vector<Build> builds);

  const Description& Describe() override;
  Trial Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) override;
  std::unique_ptr<Runner> Launch(const Case& c, const Trial& trial, const LaunchOptions& options,
                                 double call_seconds, const Deadline& deadline) override;
  std::map<std::string, Trial> TryTogether(const BatchPlan& plan,
                                           const Deadline& deadline) override;
  std::optional<WorkCount> CountWork(const Case& c, std::int64_t limit, const LaunchOptions& launch,
                                     const Deadline& deadline) override;
  CountedCases CountInstructions(const BatchPlan& plan, const Deadline& deadline) const override;
  std::unique_ptr<TextSession> OpenText(const LaunchOptions& options) override;
  std::unique_ptr<Solver> OpenSolver(const LaunchOptions& options) override;
  std::unique_ptr<Scorer> OpenScorer(const SeriesId& id, Metric metric) override;
  std::unique_ptr<Harness> Twin(const std::filesystem::path& executable) const override;

 private:
  class BuildsSolver;

  struct Route {
    std::size_t build;
    std::string name;  // What that calls it.
  };

  void AddApproaches(std::size_t build);
  Harness& HarnessOf(const Case& c) const {
    return *builds_[routes_.at(c.id.approach).build].harness;
  }
  Case Inner(Case c) const;

  std::vector<Build> builds_;
  Description description_;
  std::map<std::string, Route> routes_;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_BUILDS_H_
