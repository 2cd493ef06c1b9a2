// Finds where one case spends its time.

#ifndef BENCH_JOBS_PROFILE_H_
#define BENCH_JOBS_PROFILE_H_

#include <filesystem>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/results/line_costs.h"

namespace ladder::bench {

// Calls it over and over, as `run` times it, for a profiler to watch. Returns the nanoseconds that
// a call took. Throws JobError if it gives no answer.
double LoopCase(Harness& harness, const Case& c, double seconds);

// A source file or a header that is the user's, and no library's.
struct OwnSource {
  std::string path;  // Or the end of it.
  std::string name;
  std::string text;
};

// Counts one call of it under valgrind. `program` is the executable that it runs in. Throws
// JobError.
LineProfile ProfileByLine(Harness& harness, const Case& c, const std::filesystem::path& program,
                          const std::vector<OwnSource>& sources, const Deadline& deadline);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_PROFILE_H_
