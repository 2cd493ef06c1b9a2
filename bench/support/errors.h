// The ways in which a command ends.

#ifndef BENCH_SUPPORT_ERRORS_H_
#define BENCH_SUPPORT_ERRORS_H_

#include <stdexcept>

namespace ladder::bench {

enum ExitCode : int {
  kAllWell = 0,
  kFinding = 1,   // A wrong answer, a broken claim, a regression.
  kBadUsage = 2,  // Or bad input.
  kJobFailed = 3,
};

// The user's flags or files are at fault. The message names the cause.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The job could not be done.
class JobError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_ERRORS_H_
