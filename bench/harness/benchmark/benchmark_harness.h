#ifndef BENCH_HARNESS_BENCHMARK_BENCHMARK_HARNESS_H_
#define BENCH_HARNESS_BENCHMARK_BENCHMARK_HARNESS_H_

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/harness/benchmark/command_line.h"
#include "bench/harness/harness.h"

namespace ladder::bench {

// The detail of a stop at a name that turns out to be no case: a listing may hold chatter.
inline constexpr const char* kReportsNothing = "it reports nothing";

// Any Google Benchmark program. Each sample is a process of its own.
class BenchmarkHarness final : public Harness {
 public:
  BenchmarkHarness(const std::filesystem::path& executable, std::vector<std::string> arguments)
      : words_(std::move(arguments)) {
    words_.insert(words_.begin(), executable);
  }

  // Its platform is known once a case has been tried. Throws JobError if it is no such program.
  const Description& Describe() override;
  Trial Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) override;
  std::unique_ptr<Runner> Launch(const Case& c, const Trial& trial, const LaunchOptions& options,
                                 double call_seconds, const Deadline& deadline) override;
  std::map<std::string, Trial> TryTogether(const BatchPlan& plan,
                                           const Deadline& deadline) override;
  CountedCases CountInstructions(const BatchPlan& plan, const Deadline& deadline) const override;
  std::filesystem::path executable() const override { return words_[0]; }
  std::unique_ptr<Harness> Twin(const std::filesystem::path& executable) const override;

 private:
  class CaseRunner;
  struct Entry {
    std::string own_name;  // What the program calls it.
    bool has_twin = false;
  };

  // Throws CaseStopped unless it is measured.
  Trial TryAlone(const BatchPlan& plan, const Deadline& deadline);
  void GetPastWarmUp(const Case& c, Trial& trial, const Deadline& deadline);
  void ReachRareWork(const Case& c, Trial& trial, const Deadline& deadline);

  CommandWords words_;
  std::optional<Description> description_;
  std::map<std::string, Entry> entries_;  // For each of its names.
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_BENCHMARK_BENCHMARK_HARNESS_H_
