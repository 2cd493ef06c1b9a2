// A child process that cannot outlive its owner.

#ifndef BENCH_PROCESS_CHILD_H_
#define BENCH_PROCESS_CHILD_H_

#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/process/supervisor.h"
#include "bench/support/clock.h"
#include "bench/support/descriptor.h"

namespace ladder::bench {

struct Program {
  std::vector<std::string> argv;      // No shell sees these. argv[0] is looked up in PATH.
  std::filesystem::path directory{};  // Ours, if empty.
  std::optional<int> pinned_cpu{};
  bool fixed_addresses = false;  // Turns address randomization off, where the system allows.
  // It does not get the environment variables whose names start with one of these.
  std::vector<std::string> hidden_variables{};
  std::vector<std::string> variables{};  // "NAME=value", of names that it would not get otherwise.
  // Runs it under bench/process/supervisor.h, which only a suite's own executable can do.
  bool supervised = false;
  Allowance allowance{};    // Of a supervised program.
  bool is_unheard = false;  // RunProgram sends its standard output to /dev/null.

  // For a message.
  std::string Name() const { return argv[0] == "sh" ? '`' + argv.back() + '`' : argv[0]; }
};

inline constexpr const char* kKilledForMemory =
    "needs more memory than the machine or container has";

struct ExitStatus {
  int code = 0;
  int signal = 0;           // If this is not 0, the code means nothing.
  std::int64_t sleeps = 0;  // How often it gave up its CPU, to wait for something.

  bool ok() const { return code == 0 && signal == 0; }

  // Whether it was the kernel that killed it, for taking more memory than the container has.
  bool WasKilledForMemory() const;
  // "exited with code 1", "was killed by SIGSEGV".
  std::string Describe() const;
};

// It is not reaped, so its number stays its own.
bool HasProcessEnded(pid_t child);

class Child {
 public:
  // `descriptors` maps the child's numbers to ours; its standard input is empty unless given.
  // Throws JobError if the program cannot be started.
  Child(const Program& program, std::map<int, int> descriptors);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { Finish(); }

  bool HasEnded() const { return pid_ < 0 || HasProcessEnded(pid_); }
  // Whether any thread but its first has run. To be asked before Finish.
  bool HadThreads() const;

  // Kills whatever is left of the child and its own children.
  ExitStatus Finish();

 private:
  pid_t pid_ = -1;
  Descriptor lifeline_;  // A pipe to the child, on which nothing is ever written.
  bool supervised_;
  ExitStatus status_;
};

// A pipe from a child. What the child writes is collected in `text`.
struct Collected {
  // Keeps at least the last `bytes`, and at most twice as many. A two-way pipe is a socket.
  explicit Collected(std::size_t bytes, bool two_way = false);

  Descriptor ours;    // Closed at the end of the text.
  Descriptor theirs;  // To be closed once the child has it.
  std::size_t keep;
  std::string text;
};

// Waits briefly for any of `pipes`, and collects what has come. False if nothing had.
bool Collect(std::initializer_list<Collected*> pipes, const Deadline& deadline);

// The last line of a program's output that says something, fit for a message.
std::string LastWords(const std::string& output);

bool IsInstalled(const std::string& program);

// The CPUs that this process may run on.
std::vector<int> AllowedCpus();

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_CHILD_H_
