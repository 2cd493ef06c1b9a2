#include "bench/process/calibrate.h"

#include <algorithm>
#include <cmath>

namespace ladder::bench {

std::int64_t Calibrate(Session& session, const Prepared& prepared, double sample_seconds,
                       const Deadline& deadline) {
  // A first call may be slow only for a table that it builds, or a stall. Past this, a second one
  // is too dear to spend on finding out.
  constexpr double kDearSeconds = 0.1;
  if (prepared.seconds >= std::max(kDearSeconds, sample_seconds)) return 1;
  const auto calls_in = [](double seconds, double per_call) {
    return std::max<std::int64_t>(1, std::llround(seconds / std::max(per_call, 1e-10)));
  };
  // The cold call overstates the cost, so trials approach the count from below.
  std::int64_t calls = calls_in(sample_seconds / 4, prepared.seconds);
  while (true) {
    // CPU time is the smaller, unless the approach uses threads; a stall spoils only wall time.
    const Timing trial = session.Time(calls, 1, deadline);
    const double per_call =
        std::max(std::min(trial.real_ns.at(0), trial.cpu_ns.at(0)), trial.real_ns.at(0) / 4) / 1e9;
    if (per_call * calls >= sample_seconds / 8) return calls_in(sample_seconds, per_call);
    calls = std::max(calls * 2, calls_in(sample_seconds / 4, per_call));
  }
}

}  // namespace ladder::bench
