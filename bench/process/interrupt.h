// What ends a wait from outside: Ctrl-C, SIGTERM, or the end of the command's budget. Each becomes
// an exception, so that the command can save what it has.

#ifndef BENCH_PROCESS_INTERRUPT_H_
#define BENCH_PROCESS_INTERRUPT_H_

#include <exception>
#include <stdexcept>
#include <string>

#include "bench/support/clock.h"

namespace ladder::bench {

struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  const char* what() const noexcept override { return "interrupted"; }

  int signal;
};

// From now on the first such signal is only noted. Another ends the process at once, unless it
// comes within a second: `timeout` and some terminals send each signal twice.
void CatchInterrupts();

// Throws Interrupted, once in each thread, if a signal was noted. Every wait on a child calls this.
void CheckInterrupt();

struct OutOfTime : std::runtime_error {
  explicit OutOfTime(const std::string& what = "the budget ended") : runtime_error(what) {}
};

// While it lives, and no later one does, no wait on a child goes on for long past `budget`.
class WaitLimit {
 public:
  explicit WaitLimit(const Deadline& budget);
  WaitLimit(const WaitLimit&) = delete;
  WaitLimit& operator=(const WaitLimit&) = delete;
  ~WaitLimit();

  // Throws OutOfTime if the wait for `program` has gone on too long.
  static void Check(const Stopwatch& wait, const std::string& program);

 private:
  Deadline budget_;
  const WaitLimit* outer_;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_INTERRUPT_H_
