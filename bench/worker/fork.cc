#include "bench/worker/fork.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "bench/support/descriptor.h"

namespace ladder::bench {
namespace {

// Not 0, so that an approach that calls exit(0) still counts as a crash.
constexpr int kLeftCode = 86;

}  // namespace

bool ForkAndWait() {
  const pid_t original = getpid();
  const pid_t copy = fork();
  if (copy < 0) ThrowErrno("cannot start a process");
  if (copy == 0) {
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != original) _exit(EXIT_FAILURE);
    return true;
  }
  int status = 0;
  while (waitpid(copy, &status, 0) < 0 && errno == EINTR) {
  }
  if (WIFSIGNALED(status)) {
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
  }
  if (WEXITSTATUS(status) != kLeftCode) _exit(WEXITSTATUS(status));
  return false;
}

void LeaveFork() { _exit(kLeftCode); }

}  // namespace ladder::bench
