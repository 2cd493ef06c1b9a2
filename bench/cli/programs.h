// The flags for a user's own programs, and the harness that they make.

#ifndef BENCH_CLI_PROGRAMS_H_
#define BENCH_CLI_PROGRAMS_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/cli/subject.h"
#include "bench/harness/harness.h"
#include "bench/harness/programs/problem_commands.h"
#include "bench/harness/programs/programs_harness.h"
#include "bench/jobs/outside/check_programs.h"
#include "bench/jobs/progress.h"
#include "bench/report/text/findings.h"
#include "bench/results/finding.h"
#include "bench/support/folder.h"

namespace ladder::bench {

class Programs {
 public:
  Flag AsFlag();
  // --generator, --reference, --checker, --tolerance and --validator.
  std::vector<Flag> ProblemFlags();
  // The same for `grade`, where the reference is the only program, and each generator a shape.
  std::vector<Flag> AssignmentFlags();

  // Whether they are a problem by themselves, and need none of the suite's.
  bool HasGenerator() const { return !commands_.generators.empty(); }
  static void RequireNoSources(const Subject& subject);

  // Throws UsageError unless they can be checked, or with `alone` at least measured.
  const ProblemCommands& AsProblem(const std::vector<std::string>& problems, bool alone = false);
  // That all the generators can make. Throws UsageError if one is at fault.
  std::int64_t LeastSize(const Deadline& deadline) const;
  // Checks them, and prints the first failure at once. A failing input is saved in the folder that
  // `out` gives, if it can be.
  CheckReport Check(ProgramsCheck options, const std::function<OutFolder&()>& out,
                    Progress& progress) const;

  // `suite` itself if there are none. Throws UsageError unless `problems` comes to just one.
  Harness& AddedTo(Harness& suite, const std::vector<std::string>& problems);
  // As a problem of their own. `machine` says where they run.
  Harness& Alone(std::int64_t least_size, const Platform& machine);

  // The same, where they need not be timed, and there may be none.
  Harness& Untimed(std::int64_t least_size);
  // Of those that are source files.
  void BuildSources();

  // The same flags again, for a shell, each after a space.
  std::string ForShell() const;
  // How to try those of a problem of their own again.
  Invocation InvocationOf(const std::string& program) const;
  std::vector<std::string> Names() const;
  const ProblemCommands& commands() const { return commands_; }

 private:
  ProblemCommands commands_;
  std::optional<ProgramsHarness> harness_;
};

}  // namespace ladder::bench

#endif  // BENCH_CLI_PROGRAMS_H_
