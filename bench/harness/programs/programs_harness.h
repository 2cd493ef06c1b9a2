#ifndef BENCH_HARNESS_PROGRAMS_PROGRAMS_HARNESS_H_
#define BENCH_HARNESS_PROGRAMS_PROGRAMS_HARNESS_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/harness/programs/problem_commands.h"

namespace ladder::bench {

// A user's programs, which read an input and print its answer. What it is given must outlive it.
class ProgramsHarness final : public Harness {
 public:
  // As further approaches to a problem of `suite`. Throws UsageError if a name is taken.
  ProgramsHarness(const ProblemCommands& commands, Harness& suite, const std::string& problem);
  // As the only approaches to a problem of their own.
  ProgramsHarness(const ProblemCommands& commands, std::int64_t least_size, Platform platform);

  // Until this has been called, a program is taken to start in no time.
  void TimeStarts();

  const Description& Describe() override { return description_; }
  Trial Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) override;
  std::unique_ptr<Runner> Launch(const Case& c, const Trial& trial, const LaunchOptions& options,
                                 double call_seconds, const Deadline& deadline) override;
  std::optional<WorkCount> CountWork(const Case& c, std::int64_t limit, const LaunchOptions& launch,
                                     const Deadline& deadline) override;
  std::unique_ptr<TextSession> OpenText(const LaunchOptions& options) override;
  std::unique_ptr<Solver> OpenSolver(const LaunchOptions& options) override;

 private:
  class ProgramRunner;
  class ProgramSolver;

  void AddPrograms(const std::string& problem);
  const OutsideProgram* ProgramNamed(const std::string& name) const;
  double StartOf(const OutsideProgram& program) const;  // In seconds.
  // A limit on time is for the solving, so starting comes on top.
  double WithStart(const OutsideProgram& program, double seconds) const;

  const ProblemCommands& commands_;
  Harness* suite_ = nullptr;
  GeneratedProblem generated_{commands_};
  Description description_;
  ProblemInfo* problem_ = nullptr;  // In the description.
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_PROGRAMS_PROGRAMS_HARNESS_H_
