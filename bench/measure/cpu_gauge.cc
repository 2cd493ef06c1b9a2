#include "bench/measure/cpu_gauge.h"

#include <sched.h>

#include <algorithm>
#include <array>

#include "bench/support/pinning.h"

namespace ladder::bench {
namespace {

// Any longer, and another process was running there.
constexpr double kSecondsToGetAFreeCpu = 0.0012;
// Each try at such a CPU may drive that process over to ours.
constexpr double kLeastSecondsBetweenTries = 0.005;
constexpr double kMostSecondsBetweenTries = 3;

// About 40 µs of sums that do not wait for one another.
double SecondsOfTheLoop() {
  static std::array<unsigned, 1024> values;
  const Stopwatch watch;
  for (unsigned pass = 0; pass < 150; ++pass) {
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;
    const volatile unsigned* const next = values.data();
    for (std::size_t i = 0; i < values.size(); i += 4) {
      a += next[i] ^ pass;
      b += next[i + 1] ^ pass;
      c += next[i + 2] ^ pass;
      d += next[i + 3] ^ pass;
    }
    values[0] = a + b + c + d;
  }
  return watch.Seconds();
}

// The loop runs twice, since an interrupt may hit it once.
double LoadOf(int cpu) {
  const Stopwatch moving;
  const Pinning there(cpu);
  sched_yield();
  if (moving.Seconds() > kSecondsToGetAFreeCpu) return kForever;
  return std::min(SecondsOfTheLoop(), SecondsOfTheLoop());
}

}  // namespace

CpuLoad CpuGauge::operator()() {
  double load = LoadOf(cpus_[chosen_]);
  const bool is_taken = load == kForever;
  if (cpus_.size() > 1 && (is_taken || (load > kLikeLoads * least_load_ && next_try_.Passed()))) {
    tried_ = (tried_ + 1) % cpus_.size();
    if (tried_ == chosen_) tried_ = (tried_ + 1) % cpus_.size();
    const double other = LoadOf(cpus_[tried_]);
    if (kLikeLoads * other < load) {
      chosen_ = tried_;
      load = other;
    }
    // One try that finds a CPU free may have been lucky.
    pause_ = std::clamp(is_taken || other == kForever ? 8 * pause_ : pause_ / 2,
                        kLeastSecondsBetweenTries, kMostSecondsBetweenTries);
    next_try_ = Deadline(pause_);
  }
  least_load_ = std::min(least_load_, load);
  return {cpus_[chosen_], load};
}

}  // namespace ladder::bench
