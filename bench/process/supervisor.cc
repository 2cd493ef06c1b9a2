#include "bench/process/supervisor.h"

#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <span>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>

#include "bench/process/child.h"
#include "bench/support/clock.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

constexpr std::string_view kEndOfAllowance = "run";
constexpr double kSecondsBetweenLooks = 0.05;

struct Process {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t group = 0;
  std::int64_t ticks = 0;  // Of CPU time, with that of the children that it has waited for.
  std::int64_t threads = 0;
  std::int64_t resident_pages = 0;
};

std::vector<Process> AllProcesses() {
  std::vector<Process> processes;
  std::error_code ignored;
  for (const std::filesystem::path& folder :
       std::filesystem::directory_iterator("/proc", ignored)) {
    Process process;
    if (!absl::SimpleAtoi(folder.filename().string(), &process.id)) continue;
    // "12 (any name) S 7 12 ...". See proc(5) for the fields.
    std::string stat;
    std::getline(std::ifstream(folder / "stat"), stat, '\0');
    std::istringstream fields(stat.substr(stat.rfind(')') + 1));
    std::string skipped;
    fields >> skipped >> process.parent >> process.group;
    for (int field = 6; field < 24; ++field) {
      fields >> skipped;
      const std::int64_t number = std::strtoll(skipped.c_str(), nullptr, 10);
      if (field >= 14 && field <= 17) process.ticks += number;
      if (field == 20) process.threads = number;
    }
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

// Memory is watched, not limited: sanitizers and some runtimes reserve far more than they use.
bool HoldMoreThan(std::int64_t limit, const std::vector<Process>& members) {
  // This sum has a shared page many times over, but reading the shares would slow the program.
  std::int64_t pages = 0;
  for (const Process& member : members) pages += member.resident_pages;
  if (pages * sysconf(_SC_PAGESIZE) <= limit) return false;
  std::int64_t bytes = 0;
  for (const Process& member : members) bytes += ShareOfMemory(member.id);
  return bytes > limit;
}

bool IsFolderOverfull() {
  std::int64_t bytes = 0;
  std::error_code error;
  std::filesystem::recursive_directory_iterator entry(".", error);
  for (int files = 1; !error && entry != end(entry); entry.increment(error), ++files) {
    struct stat status{};
    if (lstat(entry->path().c_str(), &status) == 0) bytes += status.st_blocks * S_BLKSIZE;
    if (files > kMostScratchFiles || bytes > kMostScratchBytes) return true;
  }
  return error && error != std::errc::no_such_file_or_directory;
}

Excess ExcessOf(pid_t group, const Allowance& allowance) {
  if (allowance.memory_bytes == 0 && allowance.cpu_seconds == 0) return Excess::kNone;
  std::vector<Process> members = AllProcesses();
  std::erase_if(members, [&](const Process& process) { return process.group != group; });
  if (allowance.cpu_seconds > 0) {
    Process all;
    for (const Process& member : members) {
      all.ticks += member.ticks;
      all.threads += member.threads;
    }
    if (all.threads > kMostThreads) return Excess::kThreads;
    if (all.ticks > allowance.cpu_seconds * sysconf(_SC_CLK_TCK)) return Excess::kCpuTime;
    if (IsFolderOverfull()) return Excess::kFiles;
  }
  return allowance.memory_bytes > 0 && HoldMoreThan(allowance.memory_bytes, members)
             ? Excess::kMemory
             : Excess::kNone;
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

// These hold between one look of the supervisor and the next. The stack is a judge's, so that
// recursion may go as deep as the input is long.
void SetHardLimits() {
  constexpr std::int64_t kStackBytes = 256 << 20;
  constexpr std::int64_t kOpenFiles = 256;
  for (const auto& [resource, wanted] :
       {std::pair(RLIMIT_STACK, kStackBytes), std::pair(RLIMIT_FSIZE, kMostScratchBytes),
        std::pair(RLIMIT_NOFILE, kOpenFiles)}) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(limit.rlim_max, wanted);
    setrlimit(resource, &limit);
  }
}

// The other way from SupervisorWords. It leaves `arguments` at the command.
Allowance TakeAllowance(char**& arguments) {
  Allowance allowance;
  for (; *arguments && *arguments != kEndOfAllowance; ++arguments) {
    const char* const value = *arguments + 1;
    if (**arguments == 'm') allowance.memory_bytes = std::strtoll(value, nullptr, 10);
    if (**arguments == 'c') allowance.cpu_seconds = std::strtod(value, nullptr);
    if (**arguments == 's') allowance.sandbox.emplace();
    if (**arguments == '+' && allowance.sandbox) allowance.sandbox->readable.emplace_back(value);
    if (**arguments == '-' && allowance.sandbox) allowance.sandbox->hidden.emplace_back(value);
  }
  if (!arguments[0] || !arguments[1]) throw UsageError("a supervisor is started by ladder itself");
  ++arguments;
  return allowance;
}

// The peak of a process outlives an exec, so this program's own code would count as the command's.
void ForgetPeakMemory(const Descriptor& clear_refs) {
  dl_iterate_phdr(
      [](dl_phdr_info* file, std::size_t /*size*/, void* /*unused*/) {
        for (const ElfW(Phdr) & part : std::span(file->dlpi_phdr, file->dlpi_phnum)) {
          if (part.p_type == PT_LOAD && (part.p_flags & PF_W) == 0)
            syscall(SYS_madvise, file->dlpi_addr + part.p_vaddr, part.p_memsz, MADV_DONTNEED);
        }
        return 0;
      },
      nullptr);
  WriteAll(clear_refs.get(), "5");
}

// If the sandbox fails, so does this process, with the cause on its standard error.
[[noreturn]] void BecomeCommand(char** command, const Allowance& allowance,
                                const sigset_t& blocked) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
  if (allowance.cpu_seconds > 0) {
    const Descriptor clear_refs(open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC));
    SetHardLimits();
    if (allowance.sandbox) EnterSandbox(*allowance.sandbox);
    ForgetPeakMemory(clear_refs);
  }

  execvp(command[0], command);
  std::perror(command[0]);
  _exit(127);
}

double NanosecondsOf(const timeval& time) { return time.tv_sec * 1e9 + time.tv_usec * 1e3; }

}  // namespace

std::vector<std::string> SupervisorWords(const Allowance& allowance) {
  std::vector<std::string> words = {"/proc/self/exe", std::string(kSupervisorFlag),
                                    absl::StrCat("m", allowance.memory_bytes),
                                    absl::StrCat("c", allowance.cpu_seconds)};
  if (const std::optional<Sandbox>& sandbox = allowance.sandbox) {
    words.emplace_back("s");
    for (const std::filesystem::path& path : sandbox->readable)
      words.push_back('+' + path.string());
    for (const std::filesystem::path& path : sandbox->hidden) words.push_back('-' + path.string());
  }
  words.emplace_back(kEndOfAllowance);
  return words;
}

int Supervise(char** arguments) {
  const Allowance allowance = TakeAllowance(arguments);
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
  if (command == 0) BecomeCommand(arguments, allowance, signals);

  int status = 0;
  Excess excess = Excess::kNone;
  for (Deadline look(kSecondsBetweenLooks); !HasProcessEnded(command);) {
    const timespec pause{.tv_sec = 0, .tv_nsec = static_cast<long>(kSecondsBetweenLooks * 1e9)};
    const int signal = sigtimedwait(&signals, nullptr, &pause);
    if (look.Passed() && excess == Excess::kNone) {
      excess = ExcessOf(command, allowance);
      look = Deadline(kSecondsBetweenLooks);
    }
    if (signal != SIGTERM && excess == Excess::kNone) continue;
    kill(-command, SIGKILL);
    kill(command, SIGKILL);
  }
  const double wall_ns = watch.Seconds() * 1e9;
  // What it has left behind may be multiplying. Until it is reaped, no other group has its number.
  if (allowance.cpu_seconds > 0) kill(-command, SIGKILL);
  waitpid(command, &status, 0);
  const std::int64_t left_behind = KillDescendants();
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);  // With those that it did not wait for itself.
  const ResourceUse use{.wall_ns = wall_ns,
                        .cpu_ns = NanosecondsOf(usage.ru_utime) + NanosecondsOf(usage.ru_stime),
                        .sleeps = usage.ru_nvcsw,
                        .peak_bytes = usage.ru_maxrss * 1024,
                        .left_behind = left_behind,
                        .killed_for = excess};
  if (reports) WriteAll(kReportDescriptor, {reinterpret_cast<const char*>(&use), sizeof(use)});
  if (WIFSIGNALED(status)) {
    sigprocmask(SIG_UNBLOCK, &signals, nullptr);
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
  }
  return WEXITSTATUS(status);
}

}  // namespace ladder::bench
