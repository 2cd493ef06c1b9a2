#include "bench/process/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/process/interrupt.h"
#include "bench/process/supervisor.h"
#include "bench/support/container.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

// A child's own descriptors have numbers below this.
constexpr int kFirstSpare = 10;

std::vector<std::string> WordsOf(const Program& program) {
  std::vector<std::string> words;
  if (program.supervised) words = SupervisorWords(program.allowance);
  words.insert(words.end(), program.argv.begin(), program.argv.end());
  return words;
}

// Ours, as exec takes it, without the variables whose names start with one of `hidden`.
std::vector<char*> EnvironmentWithout(const std::vector<std::string>& hidden) {
  std::vector<char*> kept;
  for (char** entry = environ; *entry; ++entry) {
    const auto hides = [&](const std::string& start) {
      return std::string_view(*entry).starts_with(start);
    };
    if (std::ranges::none_of(hidden, hides)) kept.push_back(*entry);
  }
  kept.push_back(nullptr);
  return kept;
}

// The kernel kills this process's group when the other end of `lifeline` closes. That is how a
// script's own children end with ladder, even if ladder is killed.
void DieWithGroupAtEndOf(int lifeline) {
  const int inherited = fcntl(lifeline, F_DUPFD, kFirstSpare);
  fcntl(inherited, F_SETOWN, -getpid());
  fcntl(inherited, F_SETSIG, SIGKILL);
  fcntl(inherited, F_SETFL, O_ASYNC);
}

// Runs in the child, which must not allocate: another thread may have held the allocator's lock.
// Returns only on failure, with errno set.
void Become(const Program& program, char** argv, char** environment,
            std::map<int, int>& descriptors, pid_t parent, int lifeline) {
  // In a group of its own, the child is spared the terminal's Ctrl-C and can be killed whole.
  std::signal(SIGTERM, SIG_DFL);
  if (setpgid(0, 0) != 0 || prctl(PR_SET_PDEATHSIG, program.supervised ? SIGTERM : SIGKILL) != 0 ||
      getppid() != parent)
    return;
  if (!program.supervised) DieWithGroupAtEndOf(lifeline);
  if (program.pinned_cpu) {
    cpu_set_t cpus;
    CPU_ZERO(&cpus);
    CPU_SET(*program.pinned_cpu, &cpus);
    if (sched_setaffinity(0, sizeof(cpus), &cpus) != 0) return;
  }
  if (program.fixed_addresses) personality(ADDR_NO_RANDOMIZE);
  if (!program.directory.empty() && chdir(program.directory.c_str()) != 0) return;
  std::signal(SIGTTOU, SIG_IGN);  // It may write to the terminal from outside the foreground.

  // Moved aside first, since one's target may be another's source.
  for (auto& [target, source] : descriptors) source = fcntl(source, F_DUPFD_CLOEXEC, kFirstSpare);
  for (const auto& [target, source] : descriptors) {
    if (dup2(source, target) < 0) return;
  }

  execvpe(argv[0], argv, environment);
}

}  // namespace

// A shell reports its command's signal as a code.
bool ExitStatus::WasKilledForMemory() const {
  return (signal == SIGKILL || code == 128 + SIGKILL) && NewKillForMemory();
}

std::string ExitStatus::Describe() const {
  if (signal == 0) return absl::StrCat("exited with code ", code);
  const char* const name = sigabbrev_np(signal);
  return name ? absl::StrCat("was killed by SIG", name)
              : absl::StrCat("was killed by signal ", signal);
}

Child::Child(const Program& program, std::map<int, int> descriptors)
    : supervised_(program.supervised) {
  [[maybe_unused]] static const bool earlier_kills_noted = NewKillForMemory();
  Collected failure(1024);  // A successful exec closes it with nothing said.
  std::vector<std::string> words = WordsOf(program);
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  std::vector<char*> environment = EnvironmentWithout(program.hidden_variables);
  std::vector<std::string> variables = program.variables;
  for (std::string& variable : variables)
    environment.insert(environment.end() - 1, variable.data());
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  descriptors.try_emplace(STDIN_FILENO, nothing.get());

  Collected lifeline(0);
  lifeline_ = std::move(lifeline.theirs);
  const pid_t parent = getpid();
  pid_ = fork();
  if (pid_ < 0) ThrowErrno("cannot start a process");
  if (pid_ == 0) {
    const int fd = fcntl(failure.theirs.get(), F_DUPFD_CLOEXEC, kFirstSpare);
    Become(program, argv.data(), environment.data(), descriptors, parent, lifeline.ours.get());
    WriteAll(fd, strerrordesc_np(errno));
    _exit(EXIT_FAILURE);
  }
  failure.theirs = Descriptor();
  if (ReadSome(failure.ours.get(), failure.text) > 0) {
    Finish();
    throw JobError("cannot start " + program.argv[0] + ": " + failure.text);
  }
}

bool HasProcessEnded(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// A thread that runs touches its stack, and the process keeps the page faults of those that ended.
bool Child::HadThreads() const {
  const auto page_faults = [](const std::string& path) {
    std::string text;
    ReadSome(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).get(), text);
    const std::vector<std::string> fields = absl::StrSplit(text.substr(text.rfind(')') + 1), ' ');
    return fields.size() > 8 ? fields[8] : "";
  };
  return page_faults(absl::StrCat("/proc/", pid_, "/stat")) !=
         page_faults(absl::StrCat("/proc/", pid_, "/task/", pid_, "/stat"));
}

ExitStatus Child::Finish() {
  if (pid_ < 0) return status_;
  if (supervised_) {
    kill(pid_, SIGTERM);
  } else {
    kill(-pid_, SIGKILL);  // Until the child is reaped, no other group can have its number.
    kill(pid_, SIGKILL);
  }
  int status = 0;
  rusage usage{};
  while (wait4(pid_, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  pid_ = -1;
  status_ = WIFSIGNALED(status) ? ExitStatus{.signal = WTERMSIG(status)}
                                : ExitStatus{.code = WEXITSTATUS(status)};
  status_.sleeps = usage.ru_nvcsw;
  return status_;
}

Collected::Collected(std::size_t bytes, bool two_way) : keep(bytes) {
  std::array<int, 2> ends{};
  const int result = two_way ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                             : pipe2(ends.data(), O_CLOEXEC);
  if (result != 0) ThrowErrno("cannot make a pipe");
  ours = Descriptor(ends[0]);
  theirs = Descriptor(ends[1]);
}

bool Collect(std::initializer_list<Collected*> pipes, const Deadline& deadline) {
  std::vector<pollfd> watched;
  for (const Collected* pipe : pipes)
    watched.push_back({.fd = pipe->ours.get(), .events = POLLIN, .revents = 0});
  const bool any_open =
      std::ranges::any_of(watched, [](const pollfd& entry) { return entry.fd >= 0; });
  const double milliseconds =
      std::clamp(std::ceil(deadline.SecondsLeft() * 1000), 0.0, any_open ? 200.0 : 1.0);
  const int ready = poll(watched.data(), watched.size(), static_cast<int>(milliseconds));
  CheckInterrupt();

  auto entry = watched.begin();
  for (Collected* pipe : pipes) {
    if ((entry++)->revents == 0) continue;
    if (ReadSome(pipe->ours.get(), pipe->text) <= 0) pipe->ours = Descriptor();
    if (pipe->text.size() / 2 > pipe->keep) pipe->text.erase(0, pipe->text.size() - pipe->keep);
  }
  return ready > 0;
}

std::string LastWords(const std::string& output) {
  const std::vector<std::string> lines = absl::StrSplit(output, '\n', absl::SkipWhitespace());
  // A sanitizer ends with a legend, and says what matters further up.
  auto line = std::find_if(lines.rbegin(), lines.rend(), [](const std::string& text) {
    return text.starts_with("SUMMARY: ") || text.find("runtime error: ") != std::string::npos;
  });
  if (line == lines.rend()) line = lines.rbegin();
  return line == lines.rend() ? "" : OneLine(*line, 200);
}

bool IsInstalled(const std::string& program) {
  const char* const path = std::getenv("PATH");
  const std::vector<std::string> folders = absl::StrSplit(path ? path : "", ':');
  return std::ranges::any_of(folders, [&](const std::filesystem::path& folder) {
    return access((folder / program).c_str(), X_OK) == 0;
  });
}

std::vector<int> AllowedCpus() {
  cpu_set_t set;
  if (sched_getaffinity(0, sizeof(set), &set) != 0) ThrowErrno("cannot list the CPUs");
  std::vector<int> cpus;
  for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
    if (CPU_ISSET(cpu, &set)) cpus.push_back(cpu);
  }
  return cpus;
}

}  // namespace ladder::bench
