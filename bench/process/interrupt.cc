#include "bench/process/interrupt.h"

#include <csignal>

namespace ladder::bench {
namespace {

volatile std::sig_atomic_t noted_signal = 0;

}  // namespace

void CatchInterrupts() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { noted_signal = signal; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A closed terminal counts too, except under nohup.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

void CheckInterrupt() {
  if (const int signal = noted_signal) {
    noted_signal = 0;
    throw Interrupted(signal);
  }
}

}  // namespace ladder::bench
