#ifndef BENCH_SUPPORT_CLOCK_H_
#define BENCH_SUPPORT_CLOCK_H_

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <limits>
#include <string>

namespace ladder::bench {

inline constexpr double kForever = std::numeric_limits<double>::infinity();

inline double SteadySeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Every budget goes by this clock. A test puts in a made-up one, and so runs a job in no time.
inline double (*clock_seconds)() = SteadySeconds;

// "2026-01-31T09:30:00Z"
inline std::string DateNow() {
  std::array<char, 32> date{};
  const std::time_t now = std::time(nullptr);
  std::strftime(date.data(), date.size(), "%FT%TZ", std::gmtime(&now));
  return date.data();
}

class Stopwatch {
 public:
  double Seconds() const { return clock_seconds() - start_; }

 private:
  double start_ = clock_seconds();
};

class Deadline {
 public:
  explicit Deadline(double seconds = kForever) : seconds_(seconds) {}

  double SecondsLeft() const { return seconds_ - watch_.Seconds(); }
  bool Passed() const { return SecondsLeft() <= 0; }

  // From 0 to 1, and beyond once it has passed.
  double ShareUsed() const { return seconds_ > 0 ? watch_.Seconds() / seconds_ : 1; }

  // Both start now, and end no later than this one.
  Deadline Within(double seconds) const { return Deadline(std::min(seconds, SecondsLeft())); }
  Deadline Share(double share) const { return Deadline(share * SecondsLeft()); }

 private:
  Stopwatch watch_;
  double seconds_;
};

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_CLOCK_H_
