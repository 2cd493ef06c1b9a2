#include "bench/process/supervisor.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

#include <absl/strings/numbers.h>

#include "bench/support/clock.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

struct Process {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t group = 0;
  std::int64_t resident_pages = 0;
};

std::vector<Process> AllProcesses() {
  std::vector<Process> processes;
  std::error_code ignored;
  for (const std::filesystem::path& folder :
       std::filesystem::directory_iterator("/proc", ignored)) {
    Process process;
    if (!absl::SimpleAtoi(folder.filename().string(), &process.id)) continue;
    // "12 (any name) S 7 12 ...". The pages are the 24th field.
    std::string stat;
    std::getline(std::ifstream(folder / "stat"), stat, '\0');
    std::istringstream fields(stat.substr(stat.rfind(')') + 1));
    std::string skipped;
    fields >> skipped >> process.parent >> process.group;
    for (int field = 6; field < 24; ++field) fields >> skipped;
    if (fields >> process.resident_pages) processes.push_back(process);
  }
  return processes;
}

// Its resident memory, with each page divided among the processes that share it.
std::int64_t ShareOfMemory(pid_t process) {
  std::ifstream totals("/proc/" + std::to_string(process) + "/smaps_rollup");
  std::int64_t kibibytes = 0;
  for (std::string word; totals >> word && word != "Pss:";) {
  }
  totals >> kibibytes;
  return kibibytes << 10;
}

// What the group holds, if that is over `limit`; or else 0. Memory is watched, not limited:
// sanitizers and some runtimes reserve far more than they use.
std::int64_t BytesOver(std::int64_t limit, pid_t group) {
  std::vector<Process> members = AllProcesses();
  std::erase_if(members, [&](const Process& process) { return process.group != group; });
  // This sum has a shared page many times over, but reading the shares would slow the program.
  std::int64_t pages = 0;
  for (const Process& member : members) pages += member.resident_pages;
  if (pages * sysconf(_SC_PAGESIZE) <= limit) return 0;
  std::int64_t bytes = 0;
  for (const Process& member : members) bytes += ShareOfMemory(member.id);
  return bytes > limit ? bytes : 0;
}

// Killing a child hands its own children to this process, so it goes on until none is left. One
// that is already on its way out gets a moment, and is not counted.
std::int64_t KillDescendants() {
  std::int64_t killed = 0;
  const Deadline grace(0.1);
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended == 0 && !grace.Passed()) usleep(1000);
    if (ended > 0 || !grace.Passed()) continue;
    for (const Process& child : AllProcesses()) {
      if (child.parent != getpid()) continue;
      if (kill(child.id, SIGKILL) != 0) return killed;  // It has become another user's.
      waitpid(child.id, nullptr, 0);
      ++killed;
    }
  }
  return killed;
}

[[noreturn]] void BecomeCommand(char** command, const sigset_t& blocked) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigprocmask(SIG_UNBLOCK, &blocked, nullptr);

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
  if (command == 0) BecomeCommand(arguments + 1, signals);

  int status = 0;
  const std::int64_t limit = std::strtoll(arguments[0], nullptr, 10);
  std::int64_t too_many_bytes = 0;
  while (waitpid(command, &status, WNOHANG) == 0) {
    const timespec pause{.tv_sec = 0, .tv_nsec = 50'000'000};
    const int signal = sigtimedwait(&signals, nullptr, &pause);
    if (signal < 0 && limit > 0 && too_many_bytes == 0) too_many_bytes = BytesOver(limit, command);
    if (signal != SIGTERM && too_many_bytes == 0) continue;
    kill(-command, SIGKILL);
    kill(command, SIGKILL);
  }
  const double wall_ns = watch.Seconds() * 1e9;
  const std::int64_t left_behind = KillDescendants();
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);  // With those that it did not wait for itself.
  const ResourceUse use{.wall_ns = wall_ns,
                        .cpu_ns = NanosecondsOf(usage.ru_utime) + NanosecondsOf(usage.ru_stime),
                        .sleeps = usage.ru_nvcsw,
                        .peak_bytes = usage.ru_maxrss * 1024,
                        .left_behind = left_behind,
                        .bytes_when_killed = too_many_bytes};
  if (reports) WriteAll(kReportDescriptor, {reinterpret_cast<const char*>(&use), sizeof(use)});
  if (WIFSIGNALED(status)) {
    sigprocmask(SIG_UNBLOCK, &signals, nullptr);
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
  }
  return WEXITSTATUS(status);
}

}  // namespace ladder::bench
