#ifndef BENCH_WORKER_SERVE_H_
#define BENCH_WORKER_SERVE_H_

#include <cstdint>
#include <optional>
#include <string>

#include "ladder/any_problem.h"

namespace ladder::bench {

struct Steps {
  std::int64_t work = 0;
  std::int64_t depth_bytes = 0;
  // Of a structure: its build, and one query on average.
  std::optional<double> build{};
  std::optional<double> query{};
};

// Counts the work of `batch.SolveFirst()`. As soon as that passes `limit`, it writes `last_words`
// to kWorkerDescriptor and ends the process.
using WorkCounter = Steps (*)(Batch& batch, std::int64_t limit, const std::string& last_words);

// Those last words.
std::string TooMuchWork(std::int64_t limit);

// Answers requests on kWorkerDescriptor until it closes, and returns the exit code. Only a probe
// has a counter.
int ServeRequests(WorkCounter count_work = nullptr);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_SERVE_H_
