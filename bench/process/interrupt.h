// Ctrl-C and SIGTERM, turned into an exception, so that a command can save what it has.

#ifndef BENCH_PROCESS_INTERRUPT_H_
#define BENCH_PROCESS_INTERRUPT_H_

#include <exception>

namespace ladder::bench {

struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  const char* what() const noexcept override { return "interrupted"; }

  int signal;
};

// From now on the first such signal is only noted. A second one ends the process at once.
void CatchInterrupts();

// Throws Interrupted if a signal was noted since the last call. Every wait on a child calls this.
void CheckInterrupt();

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_INTERRUPT_H_
