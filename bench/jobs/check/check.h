// Cross-checking: a problem's approaches must agree with one another.

#ifndef BENCH_JOBS_CHECK_CHECK_H_
#define BENCH_JOBS_CHECK_CHECK_H_

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>

#include "bench/harness/harness.h"
#include "bench/jobs/progress.h"
#include "bench/results/finding.h"

namespace ladder::bench {

struct CheckOptions {
  std::uint64_t seed = 1;
  std::size_t small_inputs = 5000;  // If the problem has more, an even sample of them.
  int random_inputs = 400;
  bool large_inputs = true;
  double call_seconds = 2;
  Deadline deadline{};  // No input is begun after it, and those before it span all sizes.
  LaunchOptions launch{.launches_per_exec = kManyLaunches};
  // If there are any, the faults of others are recorded with no input, and are not looked into.
  std::set<std::string> chosen{};
};

// Tries each input on the approaches whose claims let them take it. A failing input is shrunk, and
// its suspects take no further part.
CheckReport CrossCheck(Harness& harness, const ProblemInfo& problem, const CheckOptions& options,
                       Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_CHECK_CHECK_H_
