#ifndef BENCH_PROCESS_WITH_PROGRAMS_H_
#define BENCH_PROCESS_WITH_PROGRAMS_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/process/outside_program.h"
#include "bench/process/subject.h"
#include "bench/results/trace.h"
#include "bench/support/clock.h"

namespace ladder::bench {

// A suite, with outside programs as further approaches to one of its problems.
class WithPrograms final : public Subject {
 public:
  // Times each program's start. Throws UsageError if a name is taken.
  WithPrograms(Subject& suite, const std::string& problem, std::vector<OutsideProgram> programs);

  const Description& Describe() override { return description_; }
  std::unique_ptr<TextSession> OpenText(const LaunchOptions& options) override {
    return suite_.OpenText(options);
  }
  std::unique_ptr<Session> Launch(const LaunchOptions& options) override;
  std::optional<WorkCount> CountWork(const Case& c, std::int64_t limit, const LaunchOptions& launch,
                                     const Deadline& deadline) override;
  Trace Record(const Case& c, int shown, const LaunchOptions& launch,
               const Deadline& deadline) override {
    return suite_.Record(c, shown, launch, deadline);
  }

 private:
  Subject& suite_;
  std::vector<OutsideProgram> programs_;
  Description description_;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_WITH_PROGRAMS_H_
