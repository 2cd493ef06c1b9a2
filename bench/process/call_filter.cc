#include "bench/process/call_filter.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_split.h>

#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

constexpr const char* kHarmlessCalls =
    // Memory.
    "brk mmap mremap munmap mprotect madvise mincore msync membarrier "
    // What is open already.
    "read readv pread64 preadv write writev pwrite64 pwritev lseek close close_range dup dup2 dup3 "
    "pipe pipe2 recvfrom fstat fstatfs ftruncate fsync fdatasync fadvise64 flock getdents64 "
    "sendfile copy_file_range poll ppoll select pselect6 eventfd2 epoll_create1 epoll_ctl "
    "epoll_wait epoll_pwait "
    // Paths, which Landlock guards, or which tell no more than that a file is there.
    "execve creat unlink unlinkat rmdir rename renameat renameat2 link linkat stat lstat "
    "newfstatat "
    "statx statfs access faccessat faccessat2 readlink readlinkat getcwd chdir fchdir "
    // Its own process.
    "fork vfork wait4 waitid exit exit_group futex set_tid_address set_robust_list rseq arch_prctl "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack "
    "restart_syscall pause alarm setitimer getitimer timer_create timer_settime timer_delete "
    "nanosleep clock_nanosleep sched_yield getrlimit setrlimit getrusage times "
    // Questions.
    "getpid getppid gettid getpgrp getuid geteuid getgid getegid getgroups getcpu getrandom uname "
    "sysinfo sched_getaffinity clock_gettime clock_getres gettimeofday time";

// Landlock does not guard these, and compilers mind a refusal. They do nothing, and succeed.
constexpr const char* kIgnoredCalls = "chmod fchmod fchmodat utimensat umask";

// That the bits of `mask` in an argument are those of `value`. The kernel reads only the low half
// of an int.
scmp_arg_cmp Is(unsigned argument, std::uint64_t value, std::uint64_t mask = UINT32_MAX) {
  return {.arg = argument, .op = SCMP_CMP_MASKED_EQ, .datum_a = mask, .datum_b = value};
}

}  // namespace

void FilterSystemCalls(bool keeps_signals_in) {
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                      seccomp_release);
  bool is_whole = filter != nullptr;
  const auto add = [&](const char* names, std::optional<scmp_arg_cmp> condition = std::nullopt,
                       std::uint32_t action = SCMP_ACT_ALLOW) {
    for (const std::string& name : std::vector<std::string>(absl::StrSplit(names, ' '))) {
      const int call = seccomp_syscall_resolve_name(name.c_str());
      if (call < 0) continue;  // This architecture has no such call.
      is_whole &= seccomp_rule_add_array(filter.get(), action, call, condition.has_value(),
                                         condition ? &*condition : nullptr) == 0;
    }
  };
  add(kHarmlessCalls);
  add(kIgnoredCalls, std::nullopt, SCMP_ACT_ERRNO(0));

  // Before Linux 6.2, Landlock lets a file that is opened for reading be emptied.
  for (const auto& [call, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
    add(call, Is(flags, 0, O_TRUNC));
    for (const int mode : {O_WRONLY, O_RDWR}) add(call, Is(flags, mode, O_ACCMODE));
  }
  // Its folders can be measured and removed.
  add("mkdir", Is(1, S_IRWXU, S_IRWXU));
  add("mkdirat", Is(2, S_IRWXU, S_IRWXU));
  // With no setsid or setpgid, all its processes stay in one group, which one signal ends.
  add("clone", Is(0, 0,
                  CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER |
                      CLONE_NEWPID | CLONE_NEWNET));
  add("kill tkill tgkill", keeps_signals_in ? std::nullopt : std::optional(Is(0, getpid())));
  add("prlimit64", Is(0, 0));
  add("socketpair", Is(0, AF_UNIX));  // Nothing can be sent but to its other end.
  // Not F_SETOWN, by which a descriptor can signal any process.
  for (const int command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW})
    add("fcntl", Is(1, command));
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
    add("ioctl", Is(1, request));
  for (const int option : {PR_SET_NAME, PR_GET_NAME}) add("prctl", Is(0, option));

  if (!is_whole || seccomp_load(filter.get()) != 0) throw JobError("cannot use seccomp");
}

}  // namespace ladder::bench
