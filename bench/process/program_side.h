#ifndef BENCH_PROCESS_PROGRAM_SIDE_H_
#define BENCH_PROCESS_PROGRAM_SIDE_H_

#include <filesystem>
#include <map>
#include <utility>

#include "bench/process/side.h"

namespace ladder::bench {

// An unmodified Google Benchmark program, of version 1.5 to 1.9. A sample is a launch of one case.
class ProgramSide final : public Side {
 public:
  explicit ProgramSide(std::filesystem::path executable) : executable_(std::move(executable)) {}

  std::vector<std::string> Names() override;
  Platform platform() override { return platform_; }
  std::optional<TrialRun> TryOnce(const std::string& name, const Deadline& deadline) override;
  std::unique_ptr<Sampler> Start(const std::string& name, const SamplingPlan& plan,
                                 const Deadline& deadline) override;

  // Empty if the program has no such case. Throws CaseStopped if it crashes or takes too long.
  std::optional<Reading> Launch(const std::string& name, const SamplingPlan& plan,
                                const Deadline& deadline);

 private:
  std::string List(const std::string& filter) const;

  std::filesystem::path executable_;
  std::map<std::string, std::string> own_names_;  // What the program calls each of Names().
  Platform platform_;
};

// A filter for Google Benchmark that matches `name` alone.
std::string ExactFilter(const std::string& name);

// The lines of a listing that are not also printed when the filter matches nothing.
std::vector<std::string> ListedNames(std::string listing, const std::string& chatter);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_PROGRAM_SIDE_H_
