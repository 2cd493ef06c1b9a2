#ifndef BENCH_PROCESS_SIDES_PROGRAM_SIDE_H_
#define BENCH_PROCESS_SIDES_PROGRAM_SIDE_H_

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <utility>

#include "bench/process/sides/benchmark_program.h"
#include "bench/process/sides/side.h"

namespace ladder::bench {

// Any Google Benchmark program. A turn is a launch of one case.
class ProgramSide final : public Side {
 public:
  explicit ProgramSide(BenchmarkProgram program) : program_(std::move(program)) {}

  std::filesystem::path executable() const override { return program_.executable(); }
  std::unique_ptr<Side> Relinked(const std::filesystem::path& executable) const override;
  std::vector<std::string> Names() override;
  Platform platform() override { return platform_; }
  std::optional<TrialRun> TryOnce(const std::string& name, const Deadline& deadline) override;
  std::size_t CasesPerLaunch() const override { return cases_per_launch_; }
  std::map<std::string, TrialRun> TryTogether(const std::vector<std::string>& names,
                                              const SamplingPlan& plan,
                                              const Deadline& deadline) override;
  CountedCases Count(const CountPlan& plan, const Deadline& deadline) const override;
  std::optional<Reading> Recount(const std::string& name, std::uint64_t heap_offset,
                                 const Deadline& deadline) override;
  std::unique_ptr<Sampler> Start(const std::string& name, const SamplingPlan& plan,
                                 const Deadline& deadline) override;

  // Empty if the program has no such case. Throws CaseStopped if it crashes or takes too long.
  std::optional<Reading> Launch(const std::string& name, const SamplingPlan& plan,
                                const Deadline& deadline);

 private:
  struct Entry {
    std::string own_name;  // What the program calls it.
    bool has_twin = false;
  };

  BenchmarkOutput Run(const BenchmarkLaunch& launch, const Deadline& deadline);
  BenchmarkLaunch LaunchOf(const std::string& name, const SamplingPlan& plan) const;
  std::optional<Reading> ReadingOf(const std::string& name, const BenchmarkOutput& output) const;
  void GetPastWarmUp(TrialRun& trial, const Deadline& deadline);
  void ReachRareWork(TrialRun& trial, const Deadline& deadline);

  BenchmarkProgram program_;
  std::map<std::string, Entry> entries_;  // For each of Names().
  std::size_t cases_per_launch_ = 0;
  Platform platform_;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SIDES_PROGRAM_SIDE_H_
