#include "bench/process/interrupt.h"

#include <atomic>
#include <csignal>
#include <utility>

namespace ladder::bench {
namespace {

constinit std::atomic<int> noted_signal = 0;
constinit std::atomic<int> signals_noted = 0;
constinit thread_local int signals_thrown = 0;

}  // namespace

void CatchInterrupts() {
  struct sigaction action{};
  action.sa_handler = [](int signal) {
    noted_signal = signal;
    ++signals_noted;
  };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A closed terminal counts too, except under nohup.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

void CheckInterrupt() {
  const int noted = signals_noted;
  if (std::exchange(signals_thrown, noted) != noted) throw Interrupted(noted_signal);
}

}  // namespace ladder::bench
