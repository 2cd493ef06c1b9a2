#include "bench/process/interrupt.h"

#include <atomic>
#include <csignal>
#include <ctime>
#include <utility>

namespace ladder::bench {
namespace {

// A wait that is about to end by itself is let be.
constexpr double kShortWaitSeconds = 2.1;

constinit std::atomic<int> noted_signal = 0;
constinit std::atomic<double> noted_at = 0;
constinit thread_local bool has_thrown = false;
constinit const WaitLimit* innermost_limit = nullptr;

void NoteSignal(int signal) {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  const double seconds = now.tv_sec + now.tv_nsec / 1e9;
  if (double never = 0; noted_at.compare_exchange_strong(never, seconds)) noted_signal = signal;
  if (seconds - noted_at < 1) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void CatchInterrupts() {
  struct sigaction action{};
  action.sa_handler = NoteSignal;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A closed terminal counts too, except under nohup.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

void CheckInterrupt() {
  if (noted_signal != 0 && !std::exchange(has_thrown, true)) throw Interrupted(noted_signal);
}

WaitLimit::WaitLimit(const Deadline& budget)
    : budget_(budget), outer_(std::exchange(innermost_limit, this)) {}

WaitLimit::~WaitLimit() { innermost_limit = outer_; }

void WaitLimit::Check(const Stopwatch& wait, const std::string& program) {
  if (innermost_limit && innermost_limit->budget_.Passed() && wait.Seconds() > kShortWaitSeconds)
    throw OutOfTime("the budget ended while waiting for " + program);
}

}  // namespace ladder::bench
