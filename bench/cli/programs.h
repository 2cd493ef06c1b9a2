#ifndef BENCH_CLI_PROGRAMS_H_
#define BENCH_CLI_PROGRAMS_H_

#include <optional>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/process/outside_program.h"
#include "bench/process/subject.h"
#include "bench/process/with_programs.h"

namespace ladder::bench {

// The --program flag, and the subject that it makes.
class Programs {
 public:
  Flag AsFlag();

  // `suite` itself if there are none. Throws UsageError unless `problems` comes to just one.
  Subject& AddedTo(Subject& suite, const std::vector<std::string>& problems);

  // The same flags again, for a shell, each after a space.
  std::string ForShell() const;

  std::vector<std::string> Names() const;

 private:
  std::vector<OutsideProgram> programs_;
  std::optional<WithPrograms> subject_;
};

}  // namespace ladder::bench

#endif  // BENCH_CLI_PROGRAMS_H_
