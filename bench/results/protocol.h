// What the instrument and a worker must agree on. docs/formats.md lists the messages.

#ifndef BENCH_RESULTS_PROTOCOL_H_
#define BENCH_RESULTS_PROTOCOL_H_

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "bench/results/series.h"
#include "bench/support/container.h"

namespace ladder::bench {

inline constexpr int kProtocolVersion = 1;
inline constexpr std::string_view kWorkerFlag = "--worker";
inline constexpr int kWorkerDescriptor = 3;

// What a worker says if started by hand. A suite of any release is known by holding these words.
inline constexpr std::string_view kWorkerNotice = "A worker is started by ladder itself";

// Follows a suite's name in that of its probe.
inline constexpr std::string_view kProbeSuffix = "-probe";

// Google Benchmark takes the default of each flag from such a variable, as the program is loaded.
inline constexpr const char* kBenchmarkVariables = "BENCHMARK_";

// What one worker may use. Memory counts the inputs too, but not the stack.
struct MemoryLimits {
  std::int64_t memory_bytes = std::min(std::int64_t{1} << 30, UsableMemory() / 2);
  std::int64_t stack_bytes = std::min(std::int64_t{256} << 20, UsableMemory() / 4);

  bool operator==(const MemoryLimits&) const = default;
};

inline constexpr const char* kTimedAnswersDiffer =
    "its timed calls give other answers than a first call on the same input";

// Thrown when a call on an approach gives no answer. Unless it declined, its worker is spent.
class CaseStopped : public std::runtime_error {
 public:
  CaseStopped(StopReason reason, const std::string& detail, bool in_generator = false)
      : runtime_error(detail), reason_(reason), in_generator_(in_generator) {}

  StopReason reason() const { return reason_; }
  // It was making the input that failed, and the approach is not to blame.
  bool in_generator() const { return in_generator_; }

 private:
  StopReason reason_;
  bool in_generator_;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_PROTOCOL_H_
