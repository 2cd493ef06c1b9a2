#include "bench/process/supervisor.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>
#include <vector>

#include <absl/strings/numbers.h>

#include "bench/support/clock.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

std::vector<pid_t> OwnChildren() {
  std::vector<pid_t> children;
  std::error_code ignored;
  for (const std::filesystem::path& process :
       std::filesystem::directory_iterator("/proc", ignored)) {
    pid_t id = 0;
    if (!absl::SimpleAtoi(process.filename().string(), &id)) continue;
    // "12 (any name) S 7 ...", where 7 is the parent.
    std::string stat;
    std::getline(std::ifstream(process / "stat"), stat, '\0');
    const std::size_t name_end = stat.rfind(") ");
    if (name_end != std::string::npos && std::atoi(stat.c_str() + name_end + 3) == getpid())
      children.push_back(id);
  }
  return children;
}

// Killing a child hands its own children to this process, so it goes on until none is left. One
// that is already on its way out gets a moment, and is not counted.
std::int64_t KillDescendants() {
  std::int64_t killed = 0;
  const Deadline grace(0.1);
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended == 0 && !grace.Passed()) usleep(1000);
    if (ended > 0 || !grace.Passed()) continue;
    for (const pid_t child : OwnChildren()) {
      if (kill(child, SIGKILL) != 0) return killed;  // It has become another user's.
      waitpid(child, nullptr, 0);
      ++killed;
    }
  }
  return killed;
}

[[noreturn]] void BecomeCommand(char** command, rlim_t memory_bytes, const sigset_t& blocked) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
  // Not the address space, of which some runtimes reserve far more than they use.
  const rlimit data{memory_bytes, memory_bytes};
  if (memory_bytes > 0) setrlimit(RLIMIT_DATA, &data);
  execvp(command[0], command);
  std::perror(command[0]);
  _exit(127);
}

double NanosecondsOf(const timeval& time) { return time.tv_sec * 1e9 + time.tv_usec * 1e3; }

}  // namespace

int Supervise(char** arguments) {
  if (!arguments[0] || !arguments[1]) throw UsageError("a supervisor is started by ladder itself");
  const bool reports = fcntl(kReportDescriptor, F_SETFD, FD_CLOEXEC) == 0;
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGCHLD, SIGTERM}) sigaddset(&signals, signal);
  sigprocmask(SIG_BLOCK, &signals, nullptr);

  const Stopwatch watch;
  const pid_t command = fork();
  if (command < 0) ThrowErrno("cannot start a process");
  if (command == 0) BecomeCommand(arguments + 1, std::strtoull(arguments[0], nullptr, 10), signals);

  int status = 0;
  rusage usage{};
  while (wait4(command, &status, WNOHANG, &usage) == 0) {
    if (sigwaitinfo(&signals, nullptr) != SIGTERM) continue;
    kill(-command, SIGKILL);
    kill(command, SIGKILL);
  }
  const ResourceUse use{.wall_ns = watch.Seconds() * 1e9,
                        .cpu_ns = NanosecondsOf(usage.ru_utime) + NanosecondsOf(usage.ru_stime),
                        .peak_bytes = usage.ru_maxrss * 1024,
                        .left_behind = KillDescendants()};
  if (reports) WriteAll(kReportDescriptor, {reinterpret_cast<const char*>(&use), sizeof(use)});
  if (WIFSIGNALED(status)) {
    sigprocmask(SIG_UNBLOCK, &signals, nullptr);
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
  }
  return WEXITSTATUS(status);
}

}  // namespace ladder::bench
