#ifndef BENCH_SUPPORT_CLOCK_H_
#define BENCH_SUPPORT_CLOCK_H_

#include <chrono>
#include <limits>

namespace ladder::bench {

inline constexpr double kForever = std::numeric_limits<double>::infinity();

class Stopwatch {
 public:
  double Seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

class Deadline {
 public:
  explicit Deadline(double seconds = kForever) : seconds_(seconds) {}

  double SecondsLeft() const { return seconds_ - watch_.Seconds(); }
  bool Passed() const { return SecondsLeft() <= 0; }

  // From 0 to 1, and beyond once it has passed.
  double ShareUsed() const { return seconds_ > 0 ? watch_.Seconds() / seconds_ : 1; }

 private:
  Stopwatch watch_;
  double seconds_;
};

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_CLOCK_H_
